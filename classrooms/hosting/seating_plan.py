"""What a teacher decides about who sits with whom: the plan, and the pairs to keep apart."""

from collections import defaultdict
from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from classrooms.hosting.changes import classroom_changed
from classrooms.hosting.sessions import saved_lesson
from classrooms.models import Classroom, KeptApart, PlannedSeat, SavedLesson, Student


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
    classroom_changed(classroom)


def planned_groups(classroom: Classroom) -> list[list[int]]:
    seats = classroom.planned_seats.filter(student__in=classroom.students.enrolled())
    return _grouped(seats.order_by("table_number", "student").values_list("student", "table_number"))


def keep_apart(one: Student, other: Student) -> None:
    first, second = sorted([one.pk, other.pk])
    KeptApart.objects.get_or_create(first_id=first, second_id=second)
    classroom_changed(one.classroom)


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


def _grouped(places: Iterable[tuple[int, int]]) -> list[list[int]]:
    tables = defaultdict(list)
    for student, table in places:
        tables[table].append(student)
    return list(tables.values())
