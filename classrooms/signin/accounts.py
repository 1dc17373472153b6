from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from classrooms.models import Invitation
from classrooms.signin import invitations


class InvitedTeachers(DefaultAccountAdapter):  # type: ignore[misc]
    """Sign-up is open only to a browser that has followed an unused invitation."""

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return _invitation(request).exists()

    @transaction.atomic
    def save_user(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        used, _ = _invitation(request).delete()
        if not used:
            raise PermissionDenied
        return super().save_user(request, *args, **kwargs)


def _invitation(request: HttpRequest) -> QuerySet[Invitation]:
    return invitations.matching(request.session.get(invitations.SESSION_KEY, ""))
