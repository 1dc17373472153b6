"""A classroom's tallies, by student and session, and those that its students brought from other classrooms."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import QuerySet, Value

from classrooms.analytics.counts import Counts, add, decode_counts
from classrooms.models import Classroom, ClassSession, Tally
from classrooms.models.corrections import is_left_out
from classrooms.reports.period import ALL_DATES, Period, long_day
from games.rules.registry import GAMES


@dataclass(frozen=True, slots=True, eq=False)
class DatedSession:
    id: int
    game: str
    day: date
    label: str
    is_elsewhere: bool = False  # another classroom's: only the student's own part of it may show

    @property
    def title(self) -> str:
        return GAMES[self.game].title


Tallies = dict[DatedSession, Counts]  # oldest first

_STUDENTS_OWN = Tally.objects.exclude(seat__student=None)
_TALLIES = _STUDENTS_OWN.values_list("session", "seat__student", "counts", is_left_out())
_ATTENDANCE = _STUDENTS_OWN.values_list("session", "seat__student", Value("{}"), is_left_out())


@dataclass(frozen=True, slots=True)
class History:
    sessions: dict[int, DatedSession]  # oldest first
    by_student: dict[int, Tallies]
    brought: dict[int, Tallies] = field(default_factory=dict)  # part of no figure of the class
    earlier: dict[int, list[int]] = field(default_factory=dict)  # each student's sessions from before the period
    period: Period = ALL_DATES
    left_out: dict[int, list[DatedSession]] = field(default_factory=dict)  # by student, and in none of the tallies

    def of(self, student_id: int) -> Tallies:
        own = self.by_student.get(student_id, {})
        if student_id not in self.brought:
            return own
        return dict(sorted((self.brought[student_id] | own).items(), key=lambda item: item[0].day))

    def of_class(self, keys: list[str]) -> Tallies:
        """Everyone's counts of these measures, added up."""
        pooled: Tallies = {session: {} for session in self.sessions.values()}
        for tallies in self.by_student.values():
            for session, counts in tallies.items():
                add({key: counts[key] for key in keys if key in counts}, onto=pooled[session])
        return pooled


def local_time(moment: datetime, classroom: Classroom) -> datetime:
    return moment.astimezone(ZoneInfo(classroom.time_zone))


def read_history(
    classroom: Classroom, student_id: int | None = None, following: Collection[int] = (), period: Period = ALL_DATES
) -> History:
    """The class's, or one student's. That student, and those in `following`, are followed into other classrooms."""
    return _follow(_TALLIES, classroom, student_id, following, period)


def read_attendance(
    classroom: Classroom, student_id: int | None = None, following: Collection[int] = (), period: Period = ALL_DATES
) -> History:
    """The same with no counts, which is much quicker, for pages that need only who played when."""
    return _follow(_ATTENDANCE, classroom, student_id, following, period)


def _follow(
    rows: QuerySet[Tally, Any], classroom: Classroom, student_id: int | None, following: Collection[int], period: Period
) -> History:
    tallies = rows.filter(session__classroom=classroom)
    if student_id is not None:
        tallies, following = tallies.filter(seat__student=student_id), [student_id]
    brought = rows.filter(seat__student__in=following).exclude(session__classroom=classroom)
    here, elsewhere = _read(tallies, classroom, period), _read(brought, classroom, period)
    for student, sessions in elsewhere.earlier.items():
        here.earlier.setdefault(student, []).extend(sessions)
    for student, left_out in elsewhere.left_out.items():
        here.left_out[student] = left_out + here.left_out.get(student, [])
    return replace(here, brought=elsewhere.by_student)


def _read(tallies: QuerySet[Tally, Any], classroom: Classroom, period: Period) -> History:
    by_session = defaultdict(list)
    absent = defaultdict(set)
    for session_id, student, counts, is_out in tallies:
        if is_out:
            absent[session_id].add(student)
        else:
            by_session[session_id].append((student, counts))
    if not by_session and not absent:
        return History({}, {}, period=period)
    left_out: dict[int, list[DatedSession]] = {}
    sessions: dict[int, DatedSession] = {}
    by_student: dict[int, Tallies] = {}
    earlier: dict[int, list[int]] = {}
    for session in dated_sessions(ClassSession.objects.filter(pk__in={*by_session, *absent}), classroom):
        pk, day = session.id, session.day
        if period.starts_after(day):
            for student, _ in by_session[pk]:
                earlier.setdefault(student, []).append(pk)
        if day not in period:
            continue
        sessions[pk] = session
        for student in absent[pk]:
            left_out.setdefault(student, []).append(sessions[pk])
        for student, counts in by_session[pk]:
            _enter(by_student.setdefault(student, {}), sessions[pk], decode_counts(counts))
    return History(sessions, by_student, earlier=earlier, period=period, left_out=left_out)


def dated_sessions(sessions: QuerySet[ClassSession], classroom: Classroom) -> list[DatedSession]:
    """Oldest first, each on the day when it was opened in its own classroom's time zone."""
    rows = sessions.order_by("opened_at", "pk").values_list(
        "pk", "game", "opened_at", "classroom", "classroom__time_zone"
    )
    dated = []
    for pk, game, opened_at, where, zone in rows:
        day, is_elsewhere = opened_at.astimezone(ZoneInfo(zone)).date(), where != classroom.pk
        dated.append(
            DatedSession(pk, game, day, long_day(day) if is_elsewhere else f"{day:%b} {day.day}", is_elsewhere)
        )
    return dated


def sum_of(tallies: Tallies, key: str) -> int:
    return sum(counts[key][0] for counts in tallies.values() if key in counts)


def _enter(tallies: Tallies, session: DatedSession, counts: Counts) -> None:
    if session in tallies:  # a student who changed tables has two seats
        add(counts, onto=tallies[session])
    else:
        tallies[session] = counts
