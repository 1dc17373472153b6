"""Tables form by themselves."""

import random
from collections import defaultdict
from collections.abc import Collection, Sequence

from django.db.models import Max

from classrooms.hosting.arranging import Seating, arrange
from classrooms.hosting.changes import changing
from classrooms.hosting.computers import seat_computers
from classrooms.hosting.seating_plan import wishes_for
from classrooms.models import Claim, ClassSession, Seat, SessionTable
from games.live.models import Table
from games.rules.refusals import Refusal
from games.rules.terms import FEWEST_SEATS


def next_seating(session: ClassSession, finished: Collection[int], squeeze: bool, no_partner: bool = False) -> Seating:
    """Where those who wait could sit now. It writes nothing. With `no_partner` in sight, a computer will do."""
    tables = defaultdict(list)
    for seat in Seat.objects.filter(table__session=session, closed=False):
        if seat.student_id:
            tables[seat.table_id].append(seat.student_id)
    admitted = session.claims.filter(status=Claim.Status.ADMITTED, sat_out=False).values_list("student", flat=True)
    waiting = list(set(admitted).difference(*tables.values()))
    random.shuffle(waiting)
    seating = arrange(waiting, tables, finished, session.table_size, squeeze, wishes_for(session))
    if not seating and no_partner and session.computers != ClassSession.Computers.NEVER:
        seating.new_tables = [[student] for student in waiting]
    return seating


def seat_waiting_students(session_id: int, finished: Collection[int], squeeze: bool, no_partner: bool = False) -> None:
    with changing(session_id) as session:
        if session.status != ClassSession.Status.PLAYING:
            raise Refusal("not_now")
        seating = next_seating(session, finished, squeeze, no_partner)
        for student_id, table_id in seating.joining.items():
            take_seat(table_id, student_id)
        for number, students in enumerate(seating.new_tables, start=last_table_number(session) + 1):
            size = session.table_size if session.computers == ClassSession.Computers.FILL else FEWEST_SEATS
            table = open_table(session, number, students)
            if len(students) < size:
                seat_computers(table.pk, size - len(students))


def take_seat(table_id: int, student_id: int) -> None:
    """A student who comes back to a table has the same seat again, with all that it won."""
    seats = Seat.objects.filter(table=table_id)
    if earlier := seats.filter(student=student_id).last():
        seats.filter(pk=earlier.pk).update(closed=False)
    else:
        Seat.objects.create(table_id=table_id, number=seats.count(), student_id=student_id)


def last_table_number(session: ClassSession) -> int:
    return int(session.tables.aggregate(last=Max("number", default=0))["last"])


def open_table(session: ClassSession, number: int, student_ids: Sequence[int]) -> SessionTable:
    table = session.tables.create(table=Table.objects.create(game=session.game), number=number)
    Seat.objects.bulk_create(
        Seat(table=table, number=seat, student_id=student_id) for seat, student_id in enumerate(student_ids)
    )
    return table
