"""Sharing classrooms with co-teachers and coaches."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Classroom, Colleague, Invitation, Teacher
from classrooms.signin.invitations import LIFETIME
from classrooms.signin.tokens import hashed, new_token


@transaction.atomic
def invite(owner: Teacher, role: str, classrooms: Iterable[Classroom], meant_for: str = "") -> str:
    """The path of a new link, which cannot be read again."""
    token = new_token()
    invitation = owner.invitations.create(
        token_hash=hashed(token),
        expires_at=timezone.now() + LIFETIME,
        first_teacher_only=False,
        role=role,
        meant_for=meant_for,
    )
    invitation.classrooms.set(classrooms)
    return reverse("welcome", args=[token])


def pending(classroom: Classroom) -> QuerySet[Invitation]:
    waiting = classroom.invitations.filter(invited_by=classroom.teacher_id, expires_at__gt=timezone.now())
    return waiting.prefetch_related("classrooms").order_by("pk")


def offered_by(invitation: Invitation) -> list[Classroom]:
    """Not a classroom that has changed hands since."""
    return list(invitation.classrooms.filter(teacher=invitation.invited_by_id)) if invitation.invited_by_id else []


@transaction.atomic
def accept(invitation: Invitation, teacher: Teacher) -> bool:
    """Use the link up. False if somebody else just has. A coach's link takes nothing from a co-teacher."""
    classrooms = offered_by(invitation)
    used, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if not used:
        return False
    role = {"role": invitation.role}
    promotion = role if invitation.role == Colleague.Role.CO_TEACHER else {}
    for classroom in classrooms:
        classroom.colleagues.update_or_create(teacher=teacher, defaults=promotion, create_defaults=role)
    return True


@transaction.atomic
def remove(colleague: Colleague) -> None:
    """The passes that they printed go too, or they could come back in with one."""
    colleague.classroom.passes.filter(issued_by=colleague.teacher_id).delete()
    colleague.delete()
