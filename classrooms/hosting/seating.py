"""Tables form by themselves."""

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from classrooms.hosting.changes import changing
from classrooms.models import Claim, ClassSession, Seat, SessionTable
from games.live.models import Table
from games.rules.refusals import Refusal
from games.rules.terms import FEWEST_SEATS, MOST_SEATS

ROOM_FOR_LATECOMERS = 2  # beyond the teacher's table size


@dataclass
class Seating:
    joining: dict[int, int] = field(default_factory=dict)  # student to table
    new_tables: list[list[int]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.joining or self.new_tables)


def arrange(
    waiting: Sequence[int], sizes: Mapping[int, int], finished: Collection[int], table_size: int, squeeze: bool
) -> Seating:
    """Fill the gaps at tables in play, and split the others evenly. One left over may `squeeze` in."""
    seating, left, sizes = Seating(), list(waiting), dict(sizes)

    def join(tables: Collection[int], most: int) -> bool:
        roomy = [table for table in tables if sizes[table] < most]
        if roomy:
            table = seating.joining[left.pop()] = min(roomy, key=sizes.__getitem__)
            sizes[table] += 1
        return bool(roomy)

    playing = [table for table in sizes if table not in finished]
    while left and join(playing, table_size):
        pass
    if len(left) >= FEWEST_SEATS:
        count = min(-(-len(left) // table_size), len(left) // FEWEST_SEATS)
        seating.new_tables = [left[first::count] for first in range(count)]
    elif left and squeeze:
        most = min(table_size + ROOM_FOR_LATECOMERS, MOST_SEATS)
        if not join(playing, most):
            join(sizes, most)
    return seating


def seat_waiting_students(session_id: int, finished: Collection[int], squeeze: bool) -> None:
    with changing(session_id) as session:
        if session.status != ClassSession.Status.PLAYING:
            raise Refusal("not_now")
        seats = list(Seat.objects.filter(table__session=session))
        sizes = {seat.table_id: seat.number + 1 for seat in seats}
        admitted = session.claims.filter(status=Claim.Status.ADMITTED, sat_out=False).values_list("student", flat=True)
        waiting = list(set(admitted) - {seat.student_id for seat in seats})
        random.shuffle(waiting)
        seating = arrange(waiting, sizes, finished, session.table_size, squeeze)
        for student_id, table_id in seating.joining.items():
            Seat.objects.create(table_id=table_id, number=sizes[table_id], student_id=student_id)
            sizes[table_id] += 1
        for number, students in enumerate(seating.new_tables, start=len(sizes) + 1):
            open_table(session, number, students)


def open_table(session: ClassSession, number: int, student_ids: Sequence[int]) -> SessionTable:
    table = session.tables.create(table=Table.objects.create(game=session.game), number=number)
    Seat.objects.bulk_create(
        Seat(table=table, number=seat, student_id=student_id) for seat, student_id in enumerate(student_ids)
    )
    return table
