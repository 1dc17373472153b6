"""How much each classroom plays. Counts only: nothing here is any one child's."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from classrooms.models import Classroom, ClassSession, Student, Tally

LATELY = timedelta(days=30)
MINUTE = timedelta(minutes=1)


@dataclass(slots=True)
class Use:
    classroom: Classroom
    students: int
    sessions: int = 0
    sessions_lately: int = 0
    time: timedelta = timedelta()
    last_played: datetime | None = None

    @property
    def minutes(self) -> int:
        return round(self.time / MINUTE)


def listed(search: str = "") -> QuerySet[Classroom]:
    """Those in use come first."""
    named = Q(name__icontains=search) | Q(teacher__name__icontains=search) | Q(teacher__email__icontains=search)
    classrooms = Classroom.objects.unerased().filter(named, is_demo=False).select_related("teacher")
    return classrooms.order_by(F("archived_at").desc(nulls_first=True), "name", "pk")


def use_of(classrooms: Iterable[Classroom]) -> list[Use]:
    """A session counts once a student has played in it, and for no longer than its lesson was set to last."""
    uses = {classroom.pk: Use(classroom, students=0) for classroom in classrooms}
    enrolled = Student.objects.enrolled().filter(classroom__in=uses).order_by()
    for pk, students in enrolled.values_list("classroom").annotate(Count("pk")):
        uses[pk].students = students
    now = timezone.now()
    played = ClassSession.objects.filter(Exists(Tally.objects.filter(session=OuterRef("pk"))), classroom__in=uses)
    for pk, opened_at, closed_at, minutes in played.values_list("classroom", "opened_at", "closed_at", "minutes"):
        use = uses[pk]
        use.sessions += 1
        use.sessions_lately += now - opened_at <= LATELY
        use.time += min((closed_at or now) - opened_at, minutes * MINUTE)
        use.last_played = use.last_played or opened_at  # the newest comes first
    return list(uses.values())
