"""Sharing classrooms with co-teachers and coaches."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classrooms import audit
from classrooms.audit import Action
from classrooms.models import Classroom, Colleague, Invitation, Teacher
from classrooms.signin import invitations

JOINED_AS: dict[str, Action] = {
    Colleague.Role.CO_TEACHER: Action.JOINED_AS_CO_TEACHER,
    Colleague.Role.COACH: Action.JOINED_AS_COACH,
}


@transaction.atomic
def invite(owner: Teacher, role: str, classrooms: Iterable[Classroom], meant_for: str = "") -> str:
    """The path of a new link, which cannot be read again."""
    invitation = Invitation(invited_by=owner, first_teacher_only=False, role=role, meant_for=meant_for)
    path = invitations.issue(invitation)
    invitation.classrooms.set(classrooms)
    for classroom in invitation.classrooms.all():
        audit.record(Action.INVITED_COLLEAGUE, owner, classroom=classroom)
    return path


@transaction.atomic
def cancel(invitation: Invitation, by: Teacher) -> bool:
    """False if it has just been used."""
    classrooms = offered_by(invitation)
    canceled, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if canceled and not classrooms:
        audit.record(Action.CANCELED_INVITATION, by)
    for classroom in classrooms if canceled else []:
        audit.record(Action.CANCELED_INVITATION, by, classroom=classroom)
    return bool(canceled)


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
        colleague, _ = classroom.colleagues.update_or_create(teacher=teacher, defaults=promotion, create_defaults=role)
        audit.record(JOINED_AS[colleague.role], teacher, classroom=classroom)
    return True


@transaction.atomic
def remove(colleague: Colleague, by: Teacher | None = None) -> None:
    """The passes that they printed go too, or they could come back in with one."""
    colleague.classroom.passes.filter(issued_by=colleague.teacher_id).delete()
    colleague.delete()
    if by == colleague.teacher:
        audit.record(Action.LEFT_CLASSROOM, by, classroom=colleague.classroom)
    else:
        audit.record(Action.REMOVED_COLLEAGUE, by, teacher=colleague.teacher, classroom=colleague.classroom)
