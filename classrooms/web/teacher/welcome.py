from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classrooms.signin import invitations
from classrooms.signin.tokens import hashed


def welcome(request: HttpRequest, token: str) -> HttpResponse:
    request.session[invitations.SESSION_KEY] = hashed(token)
    return redirect("account_signup")
