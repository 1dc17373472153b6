"""A player whom the others keep beating to it, and what the teacher can do about it."""

from games.rules.entry import Events
from games.rules.events import LeftOutAnswered
from games.rules.game import Turn
from games.rules.moves import AnswerLeftOut
from games.rules.refusals import Refusal
from games.rules.state import TableState


def left_out(state: TableState) -> list[int]:
    """The seats that are not getting a turn. Only the teacher is told."""
    if state.phase == "over" or (most := state.most_passed_over()) is None:
        return []
    passed_over = [seat for seat in state.active if state.passed_over[seat] > most and not state.is_computer(seat)]
    return [seat for seat in passed_over if seat not in state.owed_a_turn]


def next_owed(state: TableState, seats: list[int]) -> int | None:
    """Whichever of these seats was promised a turn first."""
    return next((seat for seat in state.owed_a_turn if seat in seats), None)


def answer(state: TableState, move: AnswerLeftOut, turn: Turn) -> Events:
    if move.seat not in left_out(state):
        raise Refusal("already_done")
    yield LeftOutAnswered(move.seat, move.give_turn)
