"""A classroom's tallies, by student and session, read in two queries."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from classrooms.analytics.counts import Counts, add, decode_counts
from classrooms.models import Classroom, Tally
from games.rules.registry import GAMES


@dataclass(frozen=True, slots=True, eq=False)
class DatedSession:
    id: int
    game: str
    day: date
    label: str

    @property
    def title(self) -> str:
        return GAMES[self.game].title


Tallies = dict[DatedSession, Counts]  # oldest first


@dataclass(frozen=True, slots=True)
class History:
    sessions: dict[int, DatedSession]  # oldest first
    by_student: dict[int, Tallies]

    def of(self, student_id: int) -> Tallies:
        return self.by_student.get(student_id, {})

    def of_class(self, keys: list[str]) -> Tallies:
        """Everyone's counts of these measures, added up."""
        pooled: Tallies = {session: {} for session in self.sessions.values()}
        for tallies in self.by_student.values():
            for session, counts in tallies.items():
                add({key: counts[key] for key in keys if key in counts}, onto=pooled[session])
        return pooled


def local_time(moment: datetime, classroom: Classroom) -> datetime:
    return moment.astimezone(ZoneInfo(classroom.time_zone))


def read_history(classroom: Classroom, student_id: int | None = None) -> History:
    tallies = Tally.objects.filter(session__classroom=classroom, seat__student__isnull=False)
    if student_id is not None:
        tallies = tallies.filter(seat__student=student_id)
    by_session = defaultdict(list)
    for session_id, student, counts in tallies.values_list("session", "seat__student", "counts"):
        by_session[session_id].append((student, counts))
    history = History({}, {})
    for pk, game, opened_at in classroom.sessions.order_by("opened_at", "pk").values_list("pk", "game", "opened_at"):
        if pk in by_session:
            day = local_time(opened_at, classroom).date()
            session = history.sessions[pk] = DatedSession(pk, game, day, f"{day:%b} {day.day}")
            for student, counts in by_session[pk]:
                _enter(history.by_student.setdefault(student, {}), session, decode_counts(counts))
    return history


def sum_of(tallies: Tallies, key: str) -> int:
    return sum(counts[key][0] for counts in tallies.values() if key in counts)


def _enter(tallies: Tallies, session: DatedSession, counts: Counts) -> None:
    if session in tallies:  # a student who changed tables has two seats
        add(counts, onto=tallies[session])
    else:
        tallies[session] = counts
