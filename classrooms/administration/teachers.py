"""Who has an account, and who administers. `by` is the administrator who acts, or None for a command."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, F, Q, QuerySet

from classrooms import audit
from classrooms.models import Erasure, Handover, SubstitutePass, Teacher
from classrooms.signin.passwords import cancel_reset_links_by


def listed(search: str = "") -> QuerySet[Teacher]:
    teachers = Teacher.objects.filter(Q(name__icontains=search) | Q(email__icontains=search))
    owned = Count("classrooms", filter=Q(classrooms__is_demo=False))
    return teachers.annotate(owned=owned).select_related("invited_by").order_by("-is_active", "email")


@transaction.atomic
def suspend(teacher: Teacher, by: Teacher | None) -> None:
    """Every link and pass that they made goes too, or they could come back in with one."""
    if teacher == by:
        raise ValidationError("You cannot suspend yourself. Ask another administrator.")
    _expect_another_administrator(teacher)
    if Teacher.objects.filter(pk=teacher.pk, is_active=True).update(is_active=False, suspensions=F("suspensions") + 1):
        teacher.invitations.all().delete()
        SubstitutePass.objects.filter(issued_by=teacher).delete()
        Handover.objects.filter(classroom__teacher=teacher).delete()
        cancel_reset_links_by(teacher)
        audit.record(audit.Action.SUSPENDED_TEACHER, by, teacher=teacher)


@transaction.atomic
def reinstate(teacher: Teacher, by: Teacher | None) -> None:
    if Erasure.objects.filter(teacher_id=teacher.pk).exists():
        raise ValidationError("That account is being erased, which cannot be undone.")
    if Teacher.objects.filter(pk=teacher.pk, is_active=False).update(is_active=True):
        audit.record(audit.Action.REINSTATED_TEACHER, by, teacher=teacher)


@transaction.atomic
def make_administrator(teacher: Teacher, by: Teacher | None) -> None:
    in_service = Teacher.objects.in_service().filter(pk=teacher.pk)
    if not in_service.exists():
        raise ValidationError("A suspended or made-up teacher cannot be an administrator.")
    if in_service.filter(is_administrator=False).update(is_administrator=True):
        audit.record(audit.Action.MADE_ADMINISTRATOR, by, teacher=teacher)


@transaction.atomic
def unmake_administrator(teacher: Teacher, by: Teacher | None) -> None:
    """The links that only an administrator could have made go too."""
    _expect_another_administrator(teacher)
    if Teacher.objects.filter(pk=teacher.pk, is_administrator=True).update(is_administrator=False):
        teacher.invitations.filter(role="").delete()
        cancel_reset_links_by(teacher)
        audit.record(audit.Action.UNMADE_ADMINISTRATOR, by, teacher=teacher)


def _expect_another_administrator(teacher: Teacher) -> None:
    if Teacher.objects.is_last_administrator(teacher):
        raise ValidationError("The school needs an administrator. Make another teacher one first.")
