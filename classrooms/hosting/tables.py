"""The teacher's hand on single tables: pausing one, and moving a student to another."""

from classrooms.hosting.changes import changing
from classrooms.hosting.seating import last_table_number, open_table, take_seat
from classrooms.models import Claim, ClassSession, Seat, SessionTable
from games.rules.refusals import Refusal
from games.rules.terms import MOST_SEATS


def pause_table(session_id: int, table_id: int, paused: bool) -> None:
    with changing(session_id) as session:
        if session.status != ClassSession.Status.PLAYING:
            raise Refusal("not_now")
        if not session.tables.filter(pk=table_id).update(paused=paused):
            raise Refusal("no_such_thing")


def move_student(session_id: int, student_id: int, leaving: int | None, to: int | None) -> None:
    """Seat the student at table `to`, or at a new one.

    `leaving` is the student's table as the teacher saw it, so that a command sent twice moves once.
    """
    with changing(session_id) as session:
        if session.status != ClassSession.Status.PLAYING or session.ending:
            raise Refusal("not_now")
        seats = Seat.objects.filter(table__session=session, student=student_id, closed=False)
        seated_at: set[int | None] = set(seats.values_list("table", flat=True))
        if not seated_at and not session.claims.filter(student=student_id, status=Claim.Status.ADMITTED).exists():
            raise Refusal("no_such_thing")
        if leaving not in (seated_at or {None}) or to in seated_at:
            raise Refusal("already_done")
        seats.update(closed=True)
        if to is None:
            open_table(session, last_table_number(session) + 1, [student_id])
        else:
            take_seat(_table_with_room(session, to).pk, student_id)


def _table_with_room(session: ClassSession, table_id: int) -> SessionTable:
    table = session.tables.filter(pk=table_id).first()
    if table is None:
        raise Refusal("no_such_thing")
    if table.seats.filter(closed=False, computer="").count() >= MOST_SEATS:
        raise Refusal("table_full")
    return table
