"""Archiving, restoring, moving and removing students. A refusal is a `ValidationError`, and changes nothing."""

from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from classrooms import audit
from classrooms.audit import Action
from classrooms.models import Claim, Classroom, ClassSession, Erasure, KeptApart, PlannedSeat, Seat, Student, Teacher
from classrooms.roster.limits import expect_room

CHANGED_MEANWHILE = "The class list has changed meanwhile, so nothing was done. Check it and try again."


@transaction.atomic
def archive_student(student: Student) -> None:
    hold_students([student])
    Student.objects.enrolled().filter(pk=student.pk).update(archived_at=timezone.now(), handover=None)


@transaction.atomic
def restore_student(student: Student) -> None:
    hold_classrooms([student.classroom_id])
    expect_not_being_erased([student])
    Student.objects.filter(pk=student.pk).update(archived_at=None)
    expect_room(student.classroom.students.enrolled().count())


@transaction.atomic
def remove_student(student: Student, by: Teacher | None = None) -> None:
    hold_classrooms([student.classroom_id])
    if student.seats.exists():
        raise ValidationError("That student has played, and so has a history to keep. Archive the student instead.")
    if student.practices.filter(harm_flags__isnull=False, harm_flags__acknowledged_at=None).exists():
        raise ValidationError("Something that this student typed is waiting for you on Lesson. Acknowledge it first.")
    audit.record(Action.REMOVED_STUDENT, by, student=student)
    student.delete()


@transaction.atomic
def move_students(students: Collection[Student], to: Classroom, by: Teacher | None = None) -> None:
    """Their seats go on pointing at them, so their records follow while each session stays with its classroom."""
    hold_students(students, also=to)
    for classroom in Classroom.objects.filter(students__in=students).distinct():
        expect_real(classroom)
    if Classroom.objects.filter(pk=to.pk, archived_at__isnull=False).exists():
        raise ValidationError(f"{to.name} is archived, so it takes no students.")
    ids = [student.pk for student in students]
    Student.objects.filter(pk__in=ids).update(classroom=to, archived_at=None, handover=None)
    expect_room(to.students.enrolled().count())
    PlannedSeat.objects.filter(student__in=ids).exclude(classroom=to).delete()
    pairs = KeptApart.objects.filter(Q(first__in=ids) | Q(second__in=ids))
    pairs.exclude(first__classroom=F("second__classroom")).delete()
    for student in students:
        audit.record(Action.MOVED_STUDENT_OUT, by, student=student)
        audit.record(Action.MOVED_STUDENT_IN, by, classroom=to, student=student)


def hold_classrooms(ids: Collection[int]) -> None:
    """Until the transaction ends, no session of theirs opens, admits or seats. Open ones then reread the roster."""
    list(Classroom.objects.select_for_update().filter(pk__in=ids).order_by("pk"))
    under_way = ClassSession.objects.filter(classroom__in=ids).exclude(status=ClassSession.Status.CLOSED)
    under_way.update(version=F("version") + 1)


def hold_students(students: Collection[Student], also: Classroom | None = None) -> None:
    """Refuses unless each is still in the classroom where the teacher saw them, and in no open session."""
    places = {student.pk: student.classroom_id for student in students}
    hold_classrooms([*places.values(), *([also.pk] if also else [])])
    if dict(Student.objects.filter(pk__in=places).values_list("pk", "classroom")) != places:
        raise ValidationError(CHANGED_MEANWHILE)
    expect_not_being_erased(students)
    if busy := in_open_session(students):
        names = ", ".join(student.full_name for student in busy)
        verb = "is" if len(busy) == 1 else "are"
        raise ValidationError(f"{names} {verb} in a session that is still open. Try again when it has ended.")


def in_open_session(students: Collection[Student]) -> list[Student]:
    is_open = [ClassSession.Status.LOBBY, ClassSession.Status.PLAYING]
    may_play = [Claim.Status.ADMITTED, Claim.Status.WAITING, Claim.Status.REMOVED]  # the last, once readmitted
    joined = Claim.objects.filter(session__status__in=is_open, status__in=may_play)
    seated = Seat.objects.filter(table__session__status__in=is_open, student__classroom=F("table__session__classroom"))
    busy = {
        pk for rows in (joined, seated) for pk in rows.filter(student__in=students).values_list("student", flat=True)
    }
    return [student for student in students if student.pk in busy]


def expect_not_being_erased(students: Collection[Student]) -> None:
    if Erasure.objects.filter(student_id__in=[student.pk for student in students]).exists():
        raise ValidationError("That student is being erased, which cannot be undone.")


def expect_real(classroom: Classroom) -> None:
    if classroom.is_demo:
        raise ValidationError("The demo’s made-up students stay in the demo.")
