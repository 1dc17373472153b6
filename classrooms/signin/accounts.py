from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest

from classrooms.signin import colleagues, invitations


class InvitedTeachers(DefaultAccountAdapter):  # type: ignore[misc]
    """Sign-up is open only to a browser that has followed an unused invitation."""

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return invitations.followed_in(request.session) is not None

    @transaction.atomic
    def save_user(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        invitation = invitations.followed_in(request.session)
        teacher = super().save_user(request, *args, **kwargs)
        if not (invitation and colleagues.accept(invitation, teacher)):
            raise PermissionDenied
        return teacher
