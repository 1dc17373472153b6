from typing import Annotated

from msgspec import Meta

from games.rules.entry import Move
from games.rules.moves import Typed

Letter = Annotated[str, Meta(pattern=r"\A[A-Z]\Z")]


class TakeFloor(Move, frozen=True):
    """Whoever holds the floor may also use this to change cards."""

    card: Letter


class PutBack(Move, frozen=True):
    pass


class PlayWord(Move, frozen=True):
    text: Typed


class KeepMine(Move, frozen=True):
    """Play the word that the dictionary lacks, as it was typed."""


class AskIdeas(Move, frozen=True):
    """Need an idea?"""

    card: Letter


class PlayStar(Move, frozen=True):
    pass


class PlayFirecracker(Move, frozen=True):
    pass


class Draw(Move, frozen=True):
    pass


class Object(Move, frozen=True):
    """Doesn't fit?"""

    about: int


class Recall(Move, frozen=True):
    """The word on the next card, or "." for a star."""

    text: Typed
