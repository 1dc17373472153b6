"""Following an invitation, and giving one's name."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classrooms.models import Teacher
from classrooms.signin import colleagues, invitations
from classrooms.signin.access import account_of
from classrooms.signin.signup import TeacherNameForm
from classrooms.signin.tokens import hashed


def welcome(request: HttpRequest, token: str) -> HttpResponse:
    """Moves the invitation out of the address bar and into the browser's session, where the next page looks for it."""
    request.session[invitations.SESSION_KEY] = hashed(token)
    followed = invitations.followed_in(request.session)
    if followed and not followed.role and request.user.is_authenticated:
        messages.warning(request, "That link makes a new account. If it is meant for you, sign out and open it again.")
    is_colleagues = followed.role if followed else request.user.is_authenticated
    return redirect("invitation" if is_colleagues else "account_signup")


def invitation(request: HttpRequest) -> HttpResponse:
    followed = invitations.followed_in(request.session)
    if not (followed and followed.role):
        return render(request, "account/signup_closed.html")
    teacher = request.user
    is_guest = isinstance(teacher, Teacher) and teacher != followed.invited_by
    # The page names its invitation, in case another tab has followed a second link.
    if is_guest and request.POST.get("invitation") == str(followed.pk):
        if not colleagues.accept(followed, account_of(request)):
            return redirect("invitation")
        messages.success(request, "You have accepted the invitation.")
        return redirect("classrooms")
    context = {"invitation": followed, "offered": colleagues.offered_by(followed), "is_guest": is_guest}
    return render(request, "colleagues/invitation.html", context)


@login_required
def account_name(request: HttpRequest) -> HttpResponse:
    form = TeacherNameForm(request.POST or None, instance=account_of(request))
    if form.is_valid():
        form.save()
        messages.success(request, "Your name is saved.")
        return redirect("account_name")
    return render(request, "account/name.html", {"form": form})
