"""One version of a class session, read from the database, and what it asks of each table."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import cast

from django.conf import settings

from classrooms.hosting.harm_flags import OpenFlag, open_flags
from classrooms.models import Claim, ClassSession, Seat, Student
from classrooms.models.roster import NO_CLOCK
from classrooms.roster.short_names import short_names
from games.lexicon.house import HouseWords
from games.rules.moves import Direct
from games.rules.terms import Cue, Directions, Ending, Level, Order, SeatTerms, Setup


@dataclass(frozen=True)
class TablePlan:
    number: int
    students: list[int | None]  # by seat
    direct: Direct


@dataclass(frozen=True)
class Plan:
    session: ClassSession
    names: dict[int, str]
    house: HouseWords
    claims: dict[int, Claim]
    admitted: dict[int, Claim]  # by student
    tables: dict[int, TablePlan]
    places: dict[int, tuple[int, int]]  # a student's table and seat
    harm_flags: list[OpenFlag]

    def unseated(self) -> list[int]:
        return [student for student, claim in self.admitted.items() if not claim.sat_out and student not in self.places]

    def seat_names(self, table_id: int) -> list[str]:
        return [self.names.get(student or 0, "") for student in self.tables[table_id].students]


def milliseconds(moment: datetime | None) -> int | None:
    return None if moment is None else round(moment.timestamp() * 1000)


def read_plan(session_id: int, newer_than: int = 0) -> Plan | None:
    # The session is read first: the rows below may then be newer than its version, but never older.
    session = ClassSession.objects.select_related("classroom").filter(pk=session_id, version__gt=newer_than).first()
    if session is None:
        return None
    classroom = session.classroom
    students = {student.pk: student for student in classroom.students.all()}
    claims = {claim.pk: claim for claim in session.claims.filter(student__in=students)}
    admitted = {claim.student_id: claim for claim in claims.values() if claim.status == Claim.Status.ADMITTED}

    occupants: dict[tuple[int, int], list[int | None]] = defaultdict(list)
    seats = Seat.objects.filter(table__session=session).order_by("table__number", "number")
    for table_id, number, student_id in seats.values_list("table", "table__number", "student"):
        occupants[table_id, number].append(student_id)

    def terms(student_id: int | None) -> SeatTerms:
        if student_id not in admitted:
            return SeatTerms(sat_out=True)
        return seat_terms(session, students[student_id], admitted[student_id].sat_out)

    tables = {
        table_id: TablePlan(number, seated, direct(session, tuple(map(terms, seated))))
        for (table_id, number), seated in occupants.items()
    }
    return Plan(
        session=session,
        names=short_names(students.values()),
        house=HouseWords.of(
            classmates=[name for student in students.values() for name in (student.first_name, student.last_name)],
            allow_classmates=classroom.allow_classmates,
            names=classroom.own_names.splitlines(),
        ),
        claims=claims,
        admitted=admitted,
        tables=tables,
        places={
            student: (table_id, seat)
            for table_id, table in tables.items()
            for seat, student in enumerate(table.students)
            if student
        },
        harm_flags=open_flags(session=session),
    )


def seat_terms(session: ClassSession, student: Student, sat_out: bool = False) -> SeatTerms:
    pace = session.pace if student.pace is None else student.pace
    return SeatTerms(
        pace=None if pace == NO_CLOCK else pace,
        cue=cast(Cue | None, student.cue or None),
        level=cast(Level | None, student.level),
        sat_out=sat_out,
    )


def direct(session: ClassSession, seats: tuple[SeatTerms, ...]) -> Direct:
    kept = session.ending == ClassSession.Ending.KEEP
    directions = Directions(
        session=session.pk,
        seats=seats,
        paused=kept or session.status == ClassSession.Status.LOBBY or session.paused_at is not None,
        bell=milliseconds(session.bell),
        ending=None if kept else cast(Ending | None, session.ending or None),
    )
    return Direct(Setup(settings.TIMINGS, cast(Order, session.order), session.objections), directions, session.version)
