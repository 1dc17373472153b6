"""Several classrooms side by side, over the same recent days. No figure is any one child's."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from classrooms.analytics.counts import Counts, decoder_of
from classrooms.models import Classroom, ClassSession, Tally
from classrooms.models.corrections import is_left_out
from classrooms.reports.figures import Figure
from classrooms.reports.measures import FIRST_TRY, LESS_COMMON, RECALL, Measure

PERIOD = timedelta(days=30)
COLUMNS = [FIRST_TRY, LESS_COMMON, RECALL]

_decode_columns = decoder_of(measure.key for measure in COLUMNS)

Played = list[tuple[int, int, Counts]]  # session, student, and that student's counts in it


@dataclass(frozen=True, slots=True)
class ClassroomRow:
    classroom: Classroom  # with `size` and `last_played`
    sessions: int
    players: int
    figures: list[Figure | None]


def classroom_rows(classrooms: QuerySet[Classroom]) -> list[ClassroomRow]:
    tallies = Tally.objects.filter(seat__student__isnull=False).exclude(is_left_out())
    recent = tallies.filter(session__classroom__in=classrooms, session__opened_at__gte=timezone.now() - PERIOD)
    played: dict[int, Played] = defaultdict(list)
    for pk, session, student, counts in recent.values_list("session__classroom", "session", "seat__student", "counts"):
        played[pk].append((session, student, _decode_columns(counts)))
    latest = ClassSession.objects.filter(Exists(Tally.objects.filter(session=OuterRef("pk"))), classroom=OuterRef("pk"))
    listed = classrooms.select_related("teacher").annotate(
        size=Count("students", filter=Q(students__archived_at=None)),
        last_played=Subquery(latest.values("opened_at")[:1]),
    )
    return [_row(classroom, played[classroom.pk]) for classroom in listed.order_by("name", "pk")]


def _row(classroom: Classroom, played: Played) -> ClassroomRow:
    sessions, students = {session for session, _, _ in played}, {student for _, student, _ in played}
    return ClassroomRow(classroom, len(sessions), len(students), [_figure(measure, played) for measure in COLUMNS])


def _figure(measure: Measure, played: Played) -> Figure | None:
    found = [(session, student, *counts[measure.key]) for session, student, counts in played if measure.key in counts]
    if not found:
        return None
    sessions, students, totals, chances = zip(*found, strict=True)
    return Figure(measure, sum(totals), sum(chances), len(set(sessions))) if len(set(students)) > 1 else None
