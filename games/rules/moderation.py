"""Flagging a word to the teacher, and what the teacher can do about it."""

from games.rules.entry import Events, Wording
from games.rules.events import Dismissed, FinaleChanged, Flagged, HarmNoted, TakenBack
from games.rules.game import Turn
from games.rules.moves import Dismiss, Flag, NoteHarm, TakeBack
from games.rules.refusals import Refusal
from games.rules.state import TableState
from games.rules.text import printable
from games.rules.verdicts import DisguiseQuestion
from games.rules.votes import close_vote


def disguised(typed: str, refusal: Refusal, turn: Turn) -> Wording:
    """Text that is refused for its shape counts as blocked if it hides an unsuitable word. Other text stays refused."""
    if not turn.ask(DisguiseQuestion(typed)).unsuitable:
        raise refusal
    return Wording(printable(typed))


def note_harm(state: TableState, move: NoteHarm, turn: Turn) -> Events:
    yield Wording(move.text)
    yield HarmNoted(move.seat)
    if state.end_reason:
        yield FinaleChanged()


def flag(state: TableState, move: Flag, turn: Turn) -> Events:
    if not state.shown(move.about):
        raise Refusal("no_such_thing")
    if any(notice.about == move.about and notice.raised_by == turn.seat for notice in state.notices):
        raise Refusal("already_done")
    yield Flagged(turn.seat, move.about)
    if state.end_reason:
        yield FinaleChanged()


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
