"""Flagging a word to the teacher, and what the teacher can do about it."""

from games.rules.entry import Events
from games.rules.events import Dismissed, Flagged, TakenBack
from games.rules.game import Turn
from games.rules.moves import Dismiss, Flag, TakeBack
from games.rules.refusals import Refusal
from games.rules.state import TableState
from games.rules.votes import close_vote


def flag(state: TableState, move: Flag, turn: Turn) -> Events:
    if not state.shown(move.about):
        raise Refusal("no_such_thing")
    if any(notice.about == move.about and notice.raised_by == turn.seat for notice in state.notices):
        raise Refusal("already_done")
    yield Flagged(turn.seat, move.about)


def take_back(state: TableState, move: TakeBack, turn: Turn) -> Events:
    if not 0 < move.about <= state.seq:
        raise Refusal("no_such_thing")
    if state.vote and state.vote.about == move.about:
        yield from close_vote(state, turn, "falls", by_teacher=True)
    yield TakenBack(move.about)


def dismiss(state: TableState, move: Dismiss, turn: Turn) -> Events:
    if all(notice.seq != move.notice for notice in state.notices):
        raise Refusal("no_such_thing")
    yield Dismissed(move.notice)
