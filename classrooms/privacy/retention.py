"""The retention period: what has gone unused gets a notice, and is erased when the notice has run."""

import logging
from datetime import datetime

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import DateTimeField, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from classrooms import audit
from classrooms.hosting.changes import open_sessions
from classrooms.models import Claim, Classroom, ClassSession, Erasure, NoticeClock, Retention, Seat, Student, Teacher
from classrooms.privacy import notice_clock, periods
from classrooms.privacy.erasing import erase_classroom, erase_student, waiting_flags_in

logger = logging.getLogger(__name__)

# One step more than is promised, which is the most that a jump of the calendar can take from it.
NOTICE_RUNS = periods.NOTICE + notice_clock.LONGEST_STEP
AT_ONCE = 50  # notices that one run raises, or students that it erases


def review() -> NoticeClock:
    """Raises and withdraws notices, and erases nothing."""
    clock = notice_clock.advance()
    _start_periods()
    unused_since = clock.read_at - periods.retention() + NOTICE_RUNS
    _note_use(Retention.objects.filter(used_at__lte=unused_since))
    standing = noticed().filter(used_at__lte=unused_since, told=F("classroom__teacher"))  # a new owner has had none
    noticed().exclude(pk__in=standing).update(notice_ends=None)
    unused = Retention.objects.filter(used_at__lte=unused_since)
    # A classroom's notice covers its students.
    due = unused.filter(Q(student=None) | ~Q(classroom__in=unused.filter(student=None).values("classroom")))
    for period in due.filter(notice_ends=None).select_related("classroom__teacher", "student")[:AT_ONCE]:
        _give_notice(period, clock)
    return clock


def erase_what_is_due(clock: NoticeClock) -> None:
    over = noticed().filter(notice_ends__lte=clock.counted, used_at__lte=clock.read_at - periods.retention())
    erased = 0
    for pk in list(over.order_by("notice_ends", "pk").values_list("pk", flat=True)):
        _start_periods()  # a teacher may have come back while the one before was being erased
        _note_use(over.filter(pk=pk))
        if period := over.filter(pk=pk).select_related("classroom", "student").first():
            erased += _erase(period)
        if erased >= AT_ONCE or (erased and open_sessions().exists()):  # a class's records wait for the same worker
            return


def noticed() -> QuerySet[Retention]:
    """Not what is being erased already, since it is too late to keep that."""
    begun = Erasure.objects.filter(Q(student_id=OuterRef("student")) | Q(classroom_id=OuterRef("classroom")))
    return Retention.objects.filter(~Exists(begun), notice_ends__isnull=False)


def erased_from(period: Retention, clock: NoticeClock) -> datetime:
    """The date in a notice. It moves later if the server is off for long."""
    assert period.notice_ends is not None
    return max(clock.read_at + period.notice_ends - clock.counted, period.used_at + periods.retention())


@transaction.atomic
def keep(classroom: Classroom, student: Student | None, by: Teacher) -> None:
    """A whole new period starts. Keeping a classroom keeps everyone in it."""
    kept = Q(student=student) if student else Q(classroom=classroom)
    Retention.objects.filter(kept).update(used_at=timezone.now(), notice_ends=None)
    audit.record(audit.Action.KEPT, by, classroom=classroom, student=student)


def _start_periods() -> None:
    """For whatever is new, and for a student who has moved."""
    if moved := list(Retention.objects.exclude(student=None).exclude(student__classroom=F("classroom"))):
        Retention.objects.filter(pk__in=[period.pk for period in moved]).delete()
    started = Retention.objects.filter(student=None).values("classroom")
    classrooms = Classroom.objects.unerased().exclude(pk__in=started)
    students = Student.objects.exclude(pk__in=Retention.objects.exclude(student=None).values("student"))
    new = [Retention(classroom_id=pk) for pk in classrooms.values_list("pk", flat=True)]
    new += [Retention(student_id=pk, classroom_id=room) for pk, room in students.values_list("pk", "classroom")]
    Retention.objects.bulk_create(new, ignore_conflicts=True)


def _note_use(stale: QuerySet[Retention]) -> None:
    """A classroom is used by opening a session, or by adding or keeping a student. A student, by joining a session."""
    student, classroom = OuterRef("student"), OuterRef("classroom")
    of_students = stale.exclude(student=None).annotate(
        latest=Greatest(
            _latest(Claim.objects.filter(student=student), "made_at"),
            _latest(Seat.objects.filter(student=student), "table__session__opened_at"),
        )
    )
    of_classrooms = stale.filter(student=None).annotate(
        latest=Greatest(
            _latest(ClassSession.objects.filter(classroom=classroom), "opened_at"),
            _latest(Retention.objects.filter(classroom=classroom), "used_at"),
        )
    )
    for rows in (of_students, of_classrooms):
        for pk, latest in list(rows.filter(latest__gt=F("used_at")).values_list("pk", "latest")):
            Retention.objects.filter(pk=pk, used_at__lt=latest).update(used_at=latest, notice_ends=None)


def _latest(rows: QuerySet[Claim | Seat | ClassSession | Retention], field: str) -> Coalesce:
    return Coalesce(Subquery(rows.order_by(f"-{field}").values(field)[:1]), "used_at", output_field=DateTimeField())


@transaction.atomic
def _give_notice(period: Retention, clock: NoticeClock) -> None:
    unchanged = Retention.objects.filter(pk=period.pk, used_at=period.used_at, notice_ends=None)
    owner = period.classroom.teacher
    if unchanged.update(notice_ends=clock.counted + NOTICE_RUNS, told=owner, emails=0):
        audit.record(audit.Action.GAVE_NOTICE, None, teacher=owner, classroom=period.classroom, student=period.student)


def _erase(period: Retention) -> int:
    """How much of this run's work it took. What is refused stays under notice, and is tried again."""
    try:
        if period.student:
            erase_student(period.student, None)
            return 1
        if waiting_flags_in(period.classroom).exists():  # a person who erases is warned of these, but no one is here
            return 0
        erase_classroom(period.classroom, None)
    except ValidationError:
        logger.info("The erasure for %s has to wait", period)
        return 0
    return AT_ONCE
