"""Reads what a student types for signs of harm, before the rules accept or refuse it."""

from django.db import Error as DatabaseError

from classrooms.hosting.harm_flags import raise_flag
from classrooms.hosting.room import Room
from games.lexicon.harm import sign_of_harm
from games.live.table import LiveTable
from games.rules.entry import HOST, Move
from games.rules.moves import NoteHarm
from games.rules.refusals import Refusal
from games.rules.text import printable


async def screen(room: Room, table: LiveTable, seat: int, move: Move) -> None:
    """If the flag cannot be saved, neither is the move, so the browser sends it again."""
    writing = table.game.writing_in(move, table.state, seat)
    if writing is None or not (text := printable(sign_of_harm(writing.text, writing.before))):
        return
    student = room.plan.every_table[table.id].students[seat]
    if any((flag.student, flag.text) == (student, text) for flag in room.plan.harm_flags):
        return
    seq = await table.submit(HOST, NoteHarm(seat, text))
    try:
        await room.change(raise_flag, table.id, seat, seq, writing.kind)
    except DatabaseError:
        raise Refusal("not_saved") from None
