"""One version of a class session, read from the database, and what it asks of each table."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import cast

from django.conf import settings

from classrooms.hosting.harm_flags import OpenFlag, open_flags
from classrooms.hosting.house import house_words
from classrooms.hosting.practice import LEARNER, companions, may_practice, practice_direct
from classrooms.models import Claim, ClassSession, Seat, SessionTable, Student
from classrooms.models.roster import NO_CLOCK
from classrooms.roster.short_names import short_names
from games.lexicon.house import HouseWords
from games.rules.moves import Direct
from games.rules.terms import DEFAULT_IDEA_AGE, Cue, Directions, Ending, Level, Order, SeatTerms, Setup


@dataclass(frozen=True)
class TablePlan:
    number: int
    students: list[int | None]  # by seat
    direct: Direct
    computers: dict[int, str]  # their names, by seat
    chosen_computers: int | None = None  # the teacher's number of them

    @property
    def playing_computers(self) -> list[int]:
        return [seat for seat in self.computers if not self.direct.directions.seats[seat].closed]

    @property
    def seated(self) -> dict[int, int]:
        """Each student's seat, leaving out those who have moved away."""
        terms = self.direct.directions.seats
        return {student: seat for seat, student in enumerate(self.students) if student and not terms[seat].closed}


@dataclass(frozen=True)
class Plan:
    session: ClassSession
    names: dict[int, str]
    house: HouseWords
    claims: dict[int, Claim]
    admitted: dict[int, Claim]  # by student
    tables: dict[int, TablePlan]
    places: dict[int, tuple[int, int]]  # a student's table and seat
    practices: dict[int, TablePlan]  # by table
    practicing: dict[int, int]  # the practice table that a student is at just now
    harm_flags: list[OpenFlag]
    former: dict[int, str]  # the names of those who have a seat in a kept game, but have left the class
    avatars: dict[int, str]  # by student

    @cached_property
    def every_table(self) -> dict[int, TablePlan]:
        return self.tables | self.practices

    def place_shown_to(self, student: int) -> tuple[int, int] | None:
        return (self.practicing[student], LEARNER) if student in self.practicing else self.places.get(student)

    def unseated(self) -> list[int]:
        return [student for student, claim in self.admitted.items() if not claim.sat_out and student not in self.places]

    @cached_property
    def crowd(self) -> list[str]:
        return [self.avatars[claim.student_id] for claim in sorted(self.admitted.values(), key=lambda claim: claim.pk)]

    def seat_avatars(self, table_id: int) -> list[str]:
        return [self.avatars.get(student or 0, "") for student in self.every_table[table_id].students]

    def seat_names(self, table_id: int) -> list[str]:
        table, names = self.every_table[table_id], self.former | self.names
        return [table.computers.get(seat) or names.get(student or 0, "") for seat, student in enumerate(table.students)]


def milliseconds(moment: datetime | None) -> int | None:
    return None if moment is None else round(moment.timestamp() * 1000)


def read_plan(session_id: int, newer_than: int = 0) -> Plan | None:
    # The session is read first: the rows below may then be newer than its version, but never older.
    session = ClassSession.objects.select_related("classroom").filter(pk=session_id, version__gt=newer_than).first()
    if session is None:
        return None
    classroom = session.classroom
    students = {student.pk: student for student in classroom.students.enrolled()}
    claims = {claim.pk: claim for claim in session.claims.filter(student__in=students)}
    admitted = {claim.student_id: claim for claim in claims.values() if claim.status == Claim.Status.ADMITTED}

    seats_at: dict[SessionTable, list[Seat]] = defaultdict(list)
    for seat in Seat.objects.filter(table__session=session).select_related("table").order_by("table__number", "number"):
        seats_at[seat.table].append(seat)

    def terms(seat: Seat) -> SeatTerms:
        if seat.computer:
            return SeatTerms(level=2, sat_out=seat.closed, closed=seat.closed, computer=True)
        if seat.closed or seat.student_id not in admitted:
            return SeatTerms(sat_out=True, closed=seat.closed)
        claim = admitted[seat.student_id]
        return seat_terms(session, students[seat.student_id], claim.sat_out, claim.idea_age)

    tables = {
        table.pk: TablePlan(
            table.number,
            [seat.student_id for seat in seats],
            direct(session, tuple(map(terms, seats)), table.paused),
            {seat.number: seat.computer for seat in seats if seat.computer},
            table.computers,
        )
        for table, seats in seats_at.items()
    }
    places = {each: (table_id, seat) for table_id, table in tables.items() for each, seat in table.seated.items()}
    practices, practicing = _read_practices(session, students, admitted, places)
    return Plan(
        session=session,
        names=short_names(students.values()),
        house=house_words(classroom, students.values(), session.target_words),
        claims=claims,
        admitted=admitted,
        tables=tables,
        places=places,
        practices=practices,
        practicing=practicing,
        harm_flags=open_flags(session=session),
        avatars={pk: student.shown_avatar for pk, student in students.items()},
        former=short_names(Student.objects.filter(seats__table__session=session).exclude(pk__in=students).distinct()),
    )


def _read_practices(
    session: ClassSession, students: dict[int, Student], admitted: dict[int, Claim], seated: Container[int]
) -> tuple[dict[int, TablePlan], dict[int, int]]:
    """One that is not under way stays in the plan, paused, so that the teacher still sees its blocked words."""
    practices, practicing, computers = {}, {}, companions(session.game)
    for practice in session.practices.filter(student__in=students).order_by("pk"):
        student, claim = students[practice.student_id], admitted.get(practice.student_id)
        is_in = claim is not None and not claim.sat_out
        if under_way := practice.wanted and is_in and may_practice(session, student.pk in seated):
            practicing[student.pk] = practice.pk
        terms = seat_terms(session, student, idea_age=claim.idea_age if claim else DEFAULT_IDEA_AGE)
        direction = practice_direct(session, terms, under_way)
        practices[practice.pk] = TablePlan(0, [student.pk, *[None] * len(computers)], direction, computers)
    return practices, practicing


def seat_terms(
    session: ClassSession, student: Student, sat_out: bool = False, idea_age: int = DEFAULT_IDEA_AGE
) -> SeatTerms:
    pace = session.pace if student.pace is None else student.pace
    return SeatTerms(
        pace=None if pace == NO_CLOCK else pace,
        cue=cast(Cue | None, student.cue or None),
        level=cast(Level | None, student.level),
        sat_out=sat_out,
        idea_age=None if session.ideas_off else idea_age,
    )


def direct(session: ClassSession, seats: tuple[SeatTerms, ...], table_paused: bool = False) -> Direct:
    kept = session.ending == ClassSession.Ending.KEEP
    directions = Directions(
        session=session.pk,
        seats=seats,
        paused=kept or session.status == ClassSession.Status.LOBBY or session.paused_at is not None,
        bell=milliseconds(session.bell),
        ending=None if kept else cast(Ending | None, session.ending or None),
        table_paused=table_paused,
    )
    return Direct(Setup(settings.TIMINGS, cast(Order, session.order), session.objections), directions, session.version)
