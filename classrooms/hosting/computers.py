"""Giving computer players their seats. They have no student and no claim, only a name."""

from classrooms.hosting.changes import changing
from classrooms.models import ClassSession, Seat
from games.rules.refusals import Refusal
from games.rules.terms import MOST_SEATS

NAMES = ("Beep", "Gizmo", "Sprocket", "Widget", "Zippy", "Pixel", "Bolt")


def seat_computers(table_id: int, count: int) -> None:
    """Leave this many at the table. The last to come is the first to go, and has the same seat if it comes back."""
    seats = list(Seat.objects.filter(table=table_id))
    own = [seat.pk for seat in seats if seat.computer]
    Seat.objects.filter(pk__in=own[:count]).update(closed=False)
    Seat.objects.filter(pk__in=own[count:]).update(closed=True)
    Seat.objects.bulk_create(
        Seat(table_id=table_id, number=number, computer=name)
        for number, name in enumerate(NAMES[len(own) : count], start=len(seats))
    )


def reseat_computers(session_id: int, counts: dict[int, int]) -> None:
    with changing(session_id):
        for table_id, count in counts.items():
            seat_computers(table_id, count)


def choose_computers(session_id: int, table_id: int, count: int) -> None:
    """The teacher's number for one table, in place of the lesson's."""
    with changing(session_id) as session:
        if session.status != ClassSession.Status.PLAYING or session.ending:
            raise Refusal("not_now")
        if not session.tables.filter(pk=table_id).update(computers=count):
            raise Refusal("no_such_thing")
        if Seat.objects.filter(table=table_id, closed=False, computer="").count() + count > MOST_SEATS:
            raise Refusal("table_full")
        seat_computers(table_id, count)
