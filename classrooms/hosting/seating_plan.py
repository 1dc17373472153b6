"""What a teacher decides about who sits with whom: the plan, and the pairs to keep apart."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery

from classrooms.hosting.arranging import Wishes, arrange
from classrooms.hosting.changes import classroom_changed
from classrooms.hosting.sessions import saved_lesson
from classrooms.models import Classroom, ClassSession, KeptApart, PlannedSeat, SavedLesson, Seat, Student


@transaction.atomic
def set_groups(classroom: Classroom, groups: Iterable[Iterable[int]]) -> None:
    """Make these groups of students' ids the plan, and seat the next lesson by it. Others are seated around them."""
    Classroom.objects.select_for_update().get(pk=classroom.pk)
    enrolled = set(classroom.students.enrolled().values_list("pk", flat=True))
    tables = filter(None, (enrolled.intersection(group) for group in groups))
    numbers = {student: number for number, table in enumerate(tables, start=1) for student in table}
    classroom.planned_seats.all().delete()
    PlannedSeat.objects.bulk_create(
        PlannedSeat(classroom=classroom, student_id=student, table_number=number) for student, number in numbers.items()
    )
    lesson = saved_lesson(classroom)
    lesson.seating = SavedLesson.Seating.BY_HAND if numbers else SavedLesson.Seating.RANDOM
    lesson.save()


def planned_groups(classroom: Classroom) -> list[list[int]]:
    seats = classroom.planned_seats.filter(student__in=classroom.students.enrolled())
    tables = defaultdict(list)
    for seat in seats.order_by("table_number", "student"):
        tables[seat.table_number].append(seat.student_id)
    return list(tables.values())


def last_groups(classroom: Classroom, before: ClassSession | None = None) -> list[list[int]]:
    """Where each student last sat. One who has been absent rejoins the old tablemates, if the place is still free."""
    seats = Seat.objects.filter(closed=False, table__session__classroom=classroom).exclude(table__session=before)
    latest = seats.filter(student=OuterRef("pk")).order_by("-table__session__opened_at", "-pk").values("table")[:1]
    last_table = dict(classroom.students.enrolled().annotate(table=Subquery(latest)).values_list("pk", "table"))
    tables = defaultdict(list)
    for seat in seats.filter(table__in=set(last_table.values())).order_by(
        "-table__session__opened_at", "table__number"
    ):
        tables[seat.table_id].append(seat.student_id or 0)

    groups: list[list[int]] = []
    for table_id, occupants in tables.items():
        own = [student for student in occupants if last_table.get(student) == table_id]
        mates = max(groups, key=lambda group: len(set(group) & set(occupants)), default=[])
        if set(mates) & set(occupants) and len(mates) + len(own) <= len(occupants):
            mates += own
        else:
            groups.append(own)
    return groups


def keep_apart(one: Student, other: Student) -> None:
    first, second = sorted([one.pk, other.pk])
    KeptApart.objects.get_or_create(first_id=first, second_id=second)
    classroom_changed(one.classroom)  # an open console warns of the pair


def forget_pair(classroom: Classroom, pair: KeptApart) -> None:
    pair.delete()
    classroom_changed(classroom)


def pairs_in(classroom: Classroom) -> QuerySet[KeptApart]:
    enrolled = classroom.students.enrolled()
    return KeptApart.objects.filter(first__in=enrolled, second__in=enrolled).order_by("pk")


def kept_apart(classroom: Classroom) -> dict[int, set[int]]:
    """For each student in a pair, those to keep that student from. Never for a student's or a substitute's eyes."""
    apart = defaultdict(set)
    for first, second in pairs_in(classroom).values_list("first", "second"):
        apart[first].add(second)
        apart[second].add(first)
    return dict(apart)


@dataclass(frozen=True)
class SeatingSummary:
    tables: int
    unplaced: int
    joins_a_pair: bool


def seating_summary(classroom: Classroom) -> SeatingSummary:
    groups, apart = planned_groups(classroom), kept_apart(classroom)
    return SeatingSummary(
        tables=len(groups),
        unplaced=classroom.students.enrolled().count() - sum(map(len, groups)),
        joins_a_pair=any(apart[student].intersection(group) for group in groups for student in apart.keys() & group),
    )


def wishes_for(session: ClassSession) -> Wishes:
    classroom = session.classroom
    apart = kept_apart(classroom)
    if session.seating == ClassSession.Seating.LAST_TIME:
        return Wishes(last_groups(classroom, before=session), apart)
    if session.seating == ClassSession.Seating.RANDOM:
        return Wishes((), apart)
    groups = planned_groups(classroom)
    for group in groups:  # a teacher who seats a pair together has been warned, and has the last word
        for student in apart.keys() & group:
            apart[student].difference_update(group)
    return Wishes(groups, apart)


def proposed_groups(classroom: Classroom, like: Sequence[Sequence[int]] = ()) -> list[list[int]]:
    """How the whole class would sit: like these groups, and otherwise at random."""
    students = list(classroom.students.enrolled().values_list("pk", flat=True))
    random.shuffle(students)
    wishes = Wishes(like, kept_apart(classroom))
    return arrange(students, {}, (), saved_lesson(classroom).table_size, squeeze=True, wishes=wishes).new_tables
