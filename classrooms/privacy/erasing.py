"""Erasing a student, a classroom or a teacher for good. A refusal is a `ValidationError`, and changes nothing.

One short transaction checks, shuts the subject off and writes an `Erasure`. From then on the erasure will finish, here
or in `finish_erasures`. Call these outside any transaction, or they hold the database's lock to the end.
"""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import datetime
from functools import partial

from django.core.exceptions import ValidationError
from django.db import OperationalError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classrooms import audit
from classrooms.models import Classroom, Erasure, HarmFlag, SignIn, Student, Teacher
from classrooms.privacy.erasing_steps import classrooms_with, finish_classroom, finish_student, finish_teacher
from classrooms.privacy.erasing_storage import clear_files, expect_no_open_session
from classrooms.privacy.remnants import spent_remnants

logger = logging.getLogger(__name__)


def erase_student(student: Student, by: Teacher | None) -> None:
    with transaction.atomic():
        if waiting_flags_of(student).exists():
            raise ValidationError(
                "Something that this student typed may signal harm, and waits on the Lesson page of the classroom "
                "where it was typed. A teacher must acknowledge it first."
            )
        _begin_students(list(Student.objects.filter(pk=student.pk)), by)
    _carry_out(partial(finish_student, student))


def erase_classroom(classroom: Classroom, by: Teacher | None) -> None:
    """With its students, and all that they played. Those who have moved on keep their whole history."""
    with transaction.atomic():
        _begin_classroom(classroom, by)
    _carry_out(partial(finish_classroom, classroom))


def erase_teacher(teacher: Teacher, by: Teacher | None, with_classrooms: bool = False) -> None:
    """A demo classroom goes without asking."""
    with transaction.atomic():
        if Teacher.objects.is_last_administrator(teacher):
            raise ValidationError("This is the only administrator. Make another teacher an administrator first.")
        classrooms = list(Classroom.objects.filter(teacher=teacher))
        if not with_classrooms and not all(classroom.is_demo for classroom in classrooms):
            raise ValidationError("This teacher still owns classrooms. Hand them over, or choose to erase them too.")
        for classroom in classrooms:
            _begin_classroom(classroom, by)
        Teacher.objects.filter(pk=teacher.pk).update(is_active=False)
        if Erasure.objects.get_or_create(teacher_id=teacher.pk)[1]:
            audit.record(audit.Action.ERASED_TEACHER, by, teacher=teacher)
    _carry_out(partial(finish_teacher, teacher))


def waiting_flags_of(student: Student) -> QuerySet[HarmFlag]:
    return HarmFlag.objects.filter(Q(seat__student=student) | Q(practice__student=student), acknowledged_at=None)


def waiting_flags_in(*classrooms: Classroom) -> QuerySet[HarmFlag]:
    """All that would go with these classrooms, even those that their students raised before they came."""
    theirs = Q(seat__student__classroom__in=classrooms) | Q(practice__student__classroom__in=classrooms)
    return HarmFlag.objects.filter(theirs | Q(session__classroom__in=classrooms), acknowledged_at=None)


def finish_begun(before: datetime, even_if_slow: bool = False) -> None:
    """Whatever a crash, an open session or a busy database cut short, and remnants that nobody needs any more."""
    begun = Erasure.objects.filter(began_at__lte=before)
    for classroom in Classroom.objects.filter(pk__in=begun.values("classroom_id")):
        _try(partial(finish_classroom, classroom))
    for student in Student.objects.filter(pk__in=begun.values("student_id")):
        _try(partial(finish_student, student))
    for teacher in Teacher.objects.filter(pk__in=begun.values("teacher_id")):
        _try(partial(finish_teacher, teacher))
    for remnant in spent_remnants():
        _try(partial(finish_classroom, remnant))
    transaction.on_commit(partial(_clear_files, even_if_slow))


def unfinished() -> QuerySet[Erasure]:
    """Those whose subject is still in the database's tables."""
    return Erasure.objects.filter(
        Q(student_id__in=Student.objects.values("pk"))
        | Q(classroom_id__in=Classroom.objects.values("pk"))
        | Q(teacher_id__in=Teacher.objects.values("pk"))
    )


def _begin_classroom(classroom: Classroom, by: Teacher | None) -> None:
    expect_no_open_session([classroom.pk])
    _begin_students(list(Student.objects.filter(classroom=classroom)), by)
    Classroom.objects.filter(pk=classroom.pk, archived_at=None).update(archived_at=timezone.now())
    classroom.passes.all().delete()
    if Erasure.objects.get_or_create(classroom_id=classroom.pk)[1]:
        audit.record(audit.Action.ERASED_CLASSROOM, by, classroom=classroom)


def _begin_students(students: Collection[Student], by: Teacher | None) -> None:
    expect_no_open_session({classroom.pk for classroom in classrooms_with(*students)})
    ids = [student.pk for student in students]
    Student.objects.filter(pk__in=ids).update(archived_at=timezone.now(), handover=None)
    SignIn.objects.filter(student__in=ids).delete()
    for student in students:
        if Erasure.objects.get_or_create(student_id=student.pk)[1]:
            audit.record(audit.Action.ERASED_STUDENT, by, student=student)


def _carry_out(finish: Callable[[], None]) -> None:
    with suppress(ValidationError):  # a session has opened meanwhile, so the rest waits for its end
        finish()
    transaction.on_commit(_clear_files)


def _try(finish: Callable[[], None]) -> None:
    """One erasure must not hold up the rest."""
    try:
        with suppress(ValidationError):
            finish()
    except Exception as error:
        logger.error("Could not finish an erasure: %s", type(error).__name__)  # a message can quote a child's words


def _clear_files(even_if_slow: bool = False) -> None:
    done = list(Erasure.objects.exclude(pk__in=unfinished()).values_list("pk", flat=True))
    try:
        if done and clear_files(even_if_slow):
            Erasure.objects.filter(pk__in=done).delete()
    except OperationalError as error:
        logger.error("Could not rewrite the database after an erasure, and will try again: %s", error)
