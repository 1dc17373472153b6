from typing import Annotated

from msgspec import Meta

from games.rules.entry import Move
from games.rules.moves import Typed
from games.rules.terms import Level
from games.rules.wes_x_can.state import WITH_EXTRAS, Field


class ChooseLevel(Move, frozen=True):
    level: Level


class GiveName(Move, frozen=True):
    """Takes the place of the player's earlier name, if any."""

    text: Typed


class Tap(Move, frozen=True):
    """The positions of all the cards that the player now has tapped."""

    slots: Annotated[tuple[int, ...], Meta(max_length=WITH_EXTRAS)]


class Ready(Move, frozen=True):
    pass


class ThinkAgain(Move, frozen=True):
    """Withdraw a ready or a pass, so that the countdowns wait for the player again."""


class PlaceBid(Move, frozen=True):
    amount: Annotated[int, Meta(ge=1)]
    over: Annotated[int, Meta(ge=0)] = 0  # the standing bid that the player saw


class Explain(Move, frozen=True):
    """Say who an unlisted name is."""

    field: Field
    spelled_out: Typed = ""
