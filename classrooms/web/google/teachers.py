"""A teacher links a Google account, signs in with it, and unlinks it. Google never creates a teacher."""

from allauth.account.forms import ReauthenticateForm
from allauth.account.utils import get_next_redirect_url, perform_login
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from classrooms.signin import google_links
from classrooms.signin.access import account_of
from classrooms.signin.google import Answer, Purpose, Trouble
from classrooms.web.google.leaving import to_google
from classrooms.web.refusals import attempt_and_tell

TROUBLES = {
    Trouble.CANCELED: "Google sign-in was canceled.",
    Trouble.OUTSIDER: "That Google account is not one of the school’s.",
    Trouble.UNAVAILABLE: "Google sign-in is not working right now. Your password still works.",
}
NOT_LINKED = (
    "That Google account is not linked to a teacher. "
    "If you have an account here, sign in with your password, and then link Google on your account page."
)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    leaving = to_google(request, Purpose.TEACHER, get_next_redirect_url(request))
    return leaving or _refuse(request, TROUBLES[Trouble.UNAVAILABLE], "account_login")


def finish_sign_in(request: HttpRequest, answer: Answer) -> HttpResponse:
    if answer.trouble:
        return _refuse(request, TROUBLES[answer.trouble], "account_login")
    teacher = google_links.teacher_for(answer)
    if teacher is None:
        return _refuse(request, NOT_LINKED, "account_login")
    response: HttpResponse = perform_login(request, teacher, redirect_url=answer.next_url)  # unless suspended
    return response


@sensitive_post_parameters()
@login_required
def link(request: HttpRequest) -> HttpResponse:
    """It asks for the password, since anyone may be at a computer that a teacher left signed in."""
    form = ReauthenticateForm(request.POST or None, user=request.user)
    if form.is_valid():
        return to_google(request, Purpose.LINK) or _refuse(request, TROUBLES[Trouble.UNAVAILABLE], "google_link")
    return render(request, "google/link.html", {"form": form})


def finish_link(request: HttpRequest, answer: Answer) -> HttpResponse:
    """What was asked of Google is kept in the sign-in, and ends with it, so this is the teacher who asked."""
    if not request.user.is_authenticated:
        return redirect("account_login")
    if answer.trouble:
        return _refuse(request, TROUBLES[answer.trouble], "google_link")
    done = "You can now sign in with Google. Your password works too."
    is_linked = attempt_and_tell(request, lambda: google_links.link(account_of(request), answer), done)
    return redirect("account_change_password" if is_linked else "google_link")


@login_required
@require_POST
def unlink(request: HttpRequest) -> HttpResponse:
    google_links.unlink(account_of(request))
    messages.success(request, "Google is unlinked. Sign in with your password from now on.")
    return redirect("account_change_password")


def _refuse(request: HttpRequest, why: str, back_to: str) -> HttpResponse:
    messages.error(request, why)
    return redirect(back_to)
