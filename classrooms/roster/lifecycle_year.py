"""The end of a year: students are passed on with their histories, and the classroom is archived."""

from collections.abc import Collection
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from classrooms import audit
from classrooms.audit import Action
from classrooms.models import Classroom, ClassSession, Erasure, Handover, HarmFlag, Student, Teacher
from classrooms.roster.lifecycle import CHANGED_MEANWHILE, expect_real, hold_classrooms, hold_students, move_students

OFFER_LASTS = timedelta(days=120)  # a summer


@transaction.atomic
def pass_on(students: Collection[Student], classroom: Classroom, to: Classroom) -> None:
    _expect_in_use(classroom)
    _move_into(students, to, classroom.teacher)


def _move_into(students: Collection[Student], to: Classroom, by: Teacher | None) -> None:
    """`to` may be unsaved, and then comes into being only if the students can go there."""
    if to.pk is None:
        to.save()
    move_students(students, to, by)


@transaction.atomic
def offer(classroom: Classroom, students: Collection[Student], email: str) -> None:
    """It does the same work, and gives the same answer, whether or not the address has an account."""
    _expect_in_use(classroom)
    hold_students(students)
    recipient = Teacher.objects.filter(email=email.lower(), is_active=True).values_list("pk", flat=True).first()
    handover = classroom.handovers.create(
        email=email.lower(), recipient_id=recipient, expires_at=timezone.now() + OFFER_LASTS
    )
    Student.objects.filter(pk__in=[student.pk for student in students]).update(handover=handover)
    classroom.handovers.filter(students=None).delete()
    for student in students:  # naming the recipient would tell the owner that the address has an account
        audit.record(Action.OFFERED_STUDENT, classroom.teacher, student=student)


@transaction.atomic
def withdraw(handover: Handover) -> None:
    audit.record(Action.WITHDREW_OFFER, handover.classroom.teacher, classroom=handover.classroom)
    handover.delete()


def offers() -> QuerySet[Handover]:
    """Those that still have somebody in them."""
    return Handover.objects.filter(Exists(Student.objects.filter(handover=OuterRef("pk"))))


def offers_to(teacher_id: int | None) -> QuerySet[Handover]:
    waiting = offers().filter(recipient__isnull=False, declined=False, expires_at__gt=timezone.now())
    return waiting.filter(recipient=teacher_id).select_related("classroom__teacher")


@transaction.atomic
def accept(handover: Handover, to: Classroom) -> None:
    hold_classrooms([handover.classroom_id])
    students = list(Student.objects.filter(handover__in=offers_to(handover.recipient_id).filter(pk=handover.pk)))
    if not students:
        raise ValidationError(CHANGED_MEANWHILE)
    _move_into(students, to, handover.recipient)
    handover.delete()


@transaction.atomic
def decline(handover: Handover) -> None:
    Handover.objects.filter(pk=handover.pk).update(declined=True)
    audit.record(Action.DECLINED_OFFER, handover.recipient, classroom=handover.classroom)


@transaction.atomic
def archive_classroom(classroom: Classroom) -> None:
    expect_real(classroom)
    hold_classrooms([classroom.pk])
    if classroom.sessions.exclude(status=ClassSession.Status.CLOSED).exists():
        raise ValidationError("A session is still open. End it, and then archive the classroom.")
    if HarmFlag.objects.filter(session__classroom=classroom, acknowledged_at=None).exists():
        raise ValidationError("A flag on the Lesson page still waits for you. Read it, and then archive the classroom.")
    if Classroom.objects.filter(pk=classroom.pk, archived_at=None).update(archived_at=timezone.now()):
        audit.record(Action.ARCHIVED_CLASSROOM, classroom.teacher, classroom=classroom)
    classroom.passes.all().delete()  # or restoring the classroom would bring them back


@transaction.atomic
def restore_classroom(classroom: Classroom) -> None:
    if Erasure.objects.filter(classroom_id=classroom.pk).exists():
        return
    if Classroom.objects.filter(pk=classroom.pk, archived_at__isnull=False).update(archived_at=None):
        audit.record(Action.RESTORED_CLASSROOM, classroom.teacher, classroom=classroom)


def _expect_in_use(classroom: Classroom) -> None:
    expect_real(classroom)
    if classroom.archived_at:
        raise ValidationError("This classroom is archived. Restore it, and then pass its students on.")
