from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classrooms.signin import invitations
from classrooms.signin.tokens import hashed


def welcome(request: HttpRequest, token: str) -> HttpResponse:
    """Moves the invitation out of the address bar and into the browser's session, where sign-up looks for it."""
    request.session[invitations.SESSION_KEY] = hashed(token)
    return redirect("account_signup")
