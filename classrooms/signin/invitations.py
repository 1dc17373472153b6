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
    """The path of a new link. Every start prints one until there is a teacher; then those that name nobody lapse."""
    is_spare = not (email or any_teacher())
    if email := email.lower():
        if Teacher.objects.filter(email=email).exists():
            raise ValidationError(f"{email} already has an account.")
        Invitation.objects.filter(email=email).delete()
    if not is_spare:
        audit.record(audit.Action.INVITED_TEACHER, by)
    return issue(Invitation(first_teacher_only=is_spare, invited_by=by, email=email))


def issue(invitation: Invitation) -> str:
    """Saves it, and returns the path of its link, which cannot be read again."""
    token = new_token()
    invitation.token_hash, invitation.expires_at = hashed(token), timezone.now() + LIFETIME
    invitation.save()
    return reverse("welcome", args=[token])


def pending() -> QuerySet[Invitation]:
    """Every link that can still make an account, colleagues' too."""
    live = Invitation.objects.filter(expires_at__gt=timezone.now())
    return live.filter(first_teacher_only=False) if any_teacher() else live


def followed_in(session: SessionBase) -> Invitation | None:
    """The link that this browser followed last, if it still works."""
    return pending().filter(token_hash=session.get(SESSION_KEY, "")).first()
