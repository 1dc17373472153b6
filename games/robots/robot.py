"""What the robots of all games share."""

from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from games.lexicon.unsuitable import word_filter
from games.robots.slips import slips_of, undoubled
from games.robots.traits import Traits
from games.rules.entry import Move
from games.rules.moves import CastVote, Next
from games.rules.snapshots import SeatView, TableView

Public = TypeVar("Public")
Private = TypeVar("Private")

A_KEYSTROKE = 350
_GENEROSITY = 0.7  # the chance of voting for another player's word or name


class Choice(NamedTuple):
    move: Move
    think: int  # the milliseconds that a child would take over it
    opens_at: int = 0  # the server's time before which it would be refused
    races: bool = False  # whether making it takes the chance from another player


class Robot(Generic[Public, Private]):
    """It can pick up from any snapshot, so it survives a restart. The same seed and snapshots give the same moves."""

    # The game's own parts of a `TableView` and a `SeatView`, for decoding
    public_view: ClassVar[Any]
    private_view: ClassVar[Any]

    def __init__(self, seed: int | str, traits: Traits) -> None:
        self.random = Random(seed)
        self.traits = traits
        self._slip_is_due = False
        word_filter()  # read now, so that the first slip does not hold up play

    def watch(self, table: TableView[Public]) -> None:
        """Called with every snapshot, even while no move can be made."""

    def situation(self, table: TableView[Public], you: SeatView[Private]) -> object:
        """While this stays equal, the last choice stands, and the robot need not start thinking again."""
        return table.step, table.frozen, table.seats[you.seat], you.awaited, self._details(table.play, you.play)

    def choose(self, table: TableView[Public], you: SeatView[Private]) -> Choice | None:
        if table.frozen or table.phase == "over" or table.seats[you.seat] in ("away", "closed"):
            return None
        if table.phase == "vote":
            return self._after(3_000, CastVote(self._chance(_GENEROSITY))) if you.awaited else None
        if table.phase == "results":
            return self._after(4_000, Next()) if you.awaited else None
        return self._play(table, you)

    def _details(self, public: Public, private: Private | None) -> object:
        raise NotImplementedError

    def _play(self, table: TableView[Public], you: SeatView[Private]) -> Choice | None:
        raise NotImplementedError

    def _chance(self, likelihood: float) -> bool:
        return self.random.random() < likelihood

    def _after(self, usual: int, move: Move, opens_at: int = 0, races: bool = False) -> Choice:
        return Choice(move, round(usual * (0.6 + 0.8 * self.random.random()) / self.traits.speed), opens_at, races)

    def _spell(self, word: str) -> str:
        """A slip that falls on a word too easy to misspell waits for the next, so that the rate holds."""
        if self.traits.undoubling and (single := undoubled(word)) != word and self._chance(self.traits.undoubling):
            return single
        if self._chance(self.traits.misspelling) or self._slip_is_due:
            slips = slips_of(word)
            self._slip_is_due = not slips
            if slips:
                return self.random.choice(slips)
        return word
