"""One-time links that create a teacher."""

from datetime import timedelta

from django.contrib.sessions.backends.base import SessionBase
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Invitation, Teacher
from classrooms.signin.tokens import hashed, new_token

LIFETIME = timedelta(days=7)
SESSION_KEY = "invitation"


def any_teacher() -> bool:
    return Teacher.objects.filter(is_made_up=False).exists()


def invite() -> str:
    """The path of a new link. Every start prints one until there is a teacher; then they all lapse."""
    token = new_token()
    Invitation.objects.create(
        token_hash=hashed(token), expires_at=timezone.now() + LIFETIME, first_teacher_only=not any_teacher()
    )
    return reverse("welcome", args=[token])


def followed_in(session: SessionBase) -> Invitation | None:
    """The link that this browser followed last, if it still works."""
    live = Invitation.objects.filter(token_hash=session.get(SESSION_KEY, ""), expires_at__gt=timezone.now())
    return (live.filter(first_teacher_only=False) if any_teacher() else live).first()
