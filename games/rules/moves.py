"""The moves that all games share."""

from typing import Annotated

from msgspec import Meta

from games.rules.entry import Move
from games.rules.terms import Directions, Setup

Typed = Annotated[str, Meta(max_length=200)]


class CastVote(Move, frozen=True):
    stands: bool


class Flag(Move, frozen=True):
    """Privately point the teacher to a word or name."""

    about: int


class Next(Move, frozen=True):
    """I have seen the results."""


class PlayAgain(Move, frozen=True):
    pass


class Pass(Move, frozen=True):
    """Each game says what passing means in its steps."""


# The host's moves. No student's frame decodes to one.


class Direct(Move, frozen=True):
    """Bring the table in line with its class session, unless it has heard of a later `version`."""

    setup: Setup
    directions: Directions
    version: int


class SetPresence(Move, frozen=True):
    away: frozenset[int] = frozenset()
    back: frozenset[int] = frozenset()


class TimeUp(Move, frozen=True):
    pass


class RestartClocks(Move, frozen=True):
    pass


class Skip(Move, frozen=True):
    """Stop waiting for one seat or, with none, for the step's clock."""

    step: int
    seat: int | None = None


class Settle(Move, frozen=True):
    step: int
    stands: bool


class TakeBack(Move, frozen=True):
    about: int


class Dismiss(Move, frozen=True):
    notice: int


class AnswerLeftOut(Move, frozen=True):
    """Give the next turn to a seat that is not getting one, or let it be."""

    seat: int
    give_turn: bool


class NoteHarm(Move, frozen=True):
    """Keep text that may signal harm, whatever becomes of the move that it was typed for."""

    seat: int
    text: str
