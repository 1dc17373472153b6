"""What allauth asks of this site: who may sign up, how often one may try, and what a new password sets off."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import ratelimit
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from classrooms import audit
from classrooms.models import Invitation, Teacher
from classrooms.signin import colleagues, invitations, known_browsers, mail, passwords


class InvitedTeachers(DefaultAccountAdapter):  # type: ignore[misc]
    """Sign-up is open only to a browser that has followed an unused invitation."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "too_many_login_attempts": "Too many wrong tries. Wait five minutes, or use a browser where you last signed in."
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return invitations.followed_in(request.session) is not None

    @transaction.atomic
    def save_user(self, request: HttpRequest, user: Teacher, *args: Any, **kwargs: Any) -> Teacher:
        list(Invitation.objects.filter(invited_by=None).order_by("pk").select_for_update())  # only one is first
        invitation = invitations.followed_in(request.session)
        if not invitation:
            raise PermissionDenied
        user.is_administrator, user.invited_by = not invitations.any_teacher(), invitation.invited_by
        super().save_user(request, user, *args, **kwargs)
        audit.record(audit.Action.CREATED_ACCOUNT, user, teacher=user)
        if user.is_administrator:
            audit.record(audit.Action.MADE_ADMINISTRATOR, None, teacher=user)
        if invitation.email not in ("", user.email) or not colleagues.accept(invitation, user):
            raise PermissionDenied
        Invitation.objects.filter(Q(email=user.email) | Q(first_teacher_only=True)).delete()
        return user

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        browser = known_browsers.known_to(request, credentials.get("email", ""))
        if not browser:
            super().pre_authenticate(request, **credentials)
        elif not ratelimit.consume(request, action="login_from_known_browser", key=browser):
            raise self.validation_error("too_many_login_attempts")

    def post_login(self, request: HttpRequest, user: Teacher, **kwargs: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **kwargs)
        known_browsers.remember(response, user.email)
        return response

    def set_password(self, user: Teacher, password: str) -> None:
        user.set_password(password)
        with transaction.atomic():
            user.save(update_fields=["password"])  # so that a suspension of this very moment stands
            passwords.note_new_password(user, by=user)

    def send_password_reset_mail(self, user: Teacher, email: str, context: dict[str, Any]) -> None:
        link = _own_address(context["request"]) + passwords.reset_path(user)
        mail.send_soon(user, "account/email/reset", {"link": link})


def _own_address(request: HttpRequest) -> str:
    """Never the Host header, which a stranger chooses. Under ASGI, these two are the socket's own."""
    host, port = request.META["SERVER_NAME"], request.META["SERVER_PORT"]
    return settings.PUBLIC_URL or f"http://{f'[{host}]' if ':' in host else host}:{port}"
