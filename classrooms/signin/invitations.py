"""One-time links that create a teacher."""

from datetime import timedelta

from django.contrib.sessions.backends.base import SessionBase
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from classrooms import audit
from classrooms.models import Invitation, Teacher
from classrooms.signin.tokens import hashed, new_token

LIFETIME = timedelta(days=7)
SESSION_KEY = "invitation"


def any_teacher() -> bool:
    return Teacher.objects.filter(is_made_up=False).exists()


@transaction.atomic
def invite(by: Teacher | None = None, email: str = "") -> str:
    """The path of a new link. Every start prints one until there is a teacher; then they all lapse."""
    token, is_first = new_token(), not any_teacher()
    if email := email.lower():
        if Teacher.objects.filter(email=email).exists():
            raise ValidationError(f"{email} already has an account.")
        Invitation.objects.filter(email=email).delete()
    Invitation.objects.create(
        token_hash=hashed(token),
        expires_at=timezone.now() + LIFETIME,
        first_teacher_only=is_first,
        invited_by=by,
        email=email,
    )
    if not is_first:
        audit.record(audit.Action.INVITED_TEACHER, by)
    return reverse("welcome", args=[token])


def pending() -> QuerySet[Invitation]:
    """Every link that can still make an account, colleagues' too."""
    live = Invitation.objects.filter(expires_at__gt=timezone.now())
    return live.filter(first_teacher_only=False) if any_teacher() else live


def followed_in(session: SessionBase) -> Invitation | None:
    """The link that this browser followed last, if it still works."""
    return pending().filter(token_hash=session.get(SESSION_KEY, "")).first()
