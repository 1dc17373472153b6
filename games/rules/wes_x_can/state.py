from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from games.rules.cards import CONSONANTS, FIRECRACKER, STAR, Card
from games.rules.state import TableState
from games.rules.terms import Level

MIDDLE = 6
WITH_EXTRAS = 9
MOST_ROUNDS_PASSED_OVER = 3  # counting the one under way
STAR_POINTS, FIRECRACKER_POINTS = 2, -2  # a letter is worth one

Field = Literal[
    "sports", "music", "film", "books", "cartoons", "games", "internet", "history", "leaders", "science", "art", "myth"
]  # fmt: skip
ReturnReason = Literal["unsuitable", "classmate", "first_name", "repeat"]
Rejection = Literal["no_name", "too_few", "voted_down", "repeat"]


class Slot(Struct):
    """A face-up consonant and the bonus cards under it."""

    card: Card
    bonus: list[Card]


class Name(Struct, frozen=True):
    seq: int
    typed: str
    form: str
    celebrity: str
    listed: bool
    initials: bool


class Returned(Struct, frozen=True):
    reason: ReturnReason
    typed: str


class Score(Struct, frozen=True):
    """What a player's last name of the round was worth."""

    seat: int
    about: int
    letters: str
    worth: int
    tapped: int  # the total of the cards tapped, counted as a bid is
    counted_right: bool


class Bid(Struct, frozen=True):
    seat: int
    amount: int
    over: int
    at: int


class Call(Struct):
    """A bid whose turn has come. All of it is public."""

    seat: int
    amount: int
    about: int | None = None
    name: str = ""
    listed: bool = False
    initials: bool = False
    slots: tuple[int, ...] = ()
    letters: str = ""
    worth: int = 0
    field: Field | None = None
    spelled_out: str = ""
    taken_back: bool = False
    outcome: Literal["accepted"] | Rejection | None = None
    cards_won: str = ""
    cards_lost: int = 0


@dataclass(slots=True)
class Player:
    """One seat's round."""

    level: Level
    name: Name | None = None
    returned: Returned | None = None
    taps: tuple[int, ...] = ()
    stance: Literal["thinking", "ready", "passed"] = "thinking"
    score: Score | None = None


class Round(Struct):
    """One round, as the finale needs it."""

    deal: int
    timekeeper: int
    players: dict[int, Player]
    bids: dict[int, Bid]
    calls: list[Call]


@dataclass(slots=True)
class WesXCan(TableState):
    draw_pile: list[Card] = field(default_factory=list)  # top first
    bonus_pile: list[Card] = field(default_factory=list)
    slots: list[Slot | None] = field(default_factory=list)  # the middle six, then the extras
    chosen_levels: dict[int, Level] = field(default_factory=dict)
    celebrities: list[str] = field(default_factory=list)  # who has won already
    forgiven: set[int] = field(default_factory=set)  # the seats whose free voted-down name is spent

    timekeeper: int = -1
    players: dict[int, Player] = field(default_factory=dict)
    bids: dict[int, Bid] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    earlier: list[Round] = field(default_factory=list)  # this game's finished rounds

    def as_played(self) -> Round:
        return Round(self.deal, self.timekeeper, self.players, self.bids, self.calls)

    def clear_game(self) -> None:
        self.earlier = []
        self.draw_pile, self.bonus_pile, self.slots = [], [], []
        self.chosen_levels, self.celebrities, self.forgiven = {}, [], set()
        self.players, self.bids, self.calls = {}, {}, []

    def standing(self, seat: int) -> tuple[int, ...]:
        return self.score(seat), sum(map(CONSONANTS.__contains__, self.won[seat]))

    def score(self, seat: int) -> int:
        won = self.won[seat]
        stars, firecrackers = won.count(STAR), won.count(FIRECRACKER)
        return len(won) - stars - firecrackers + stars * STAR_POINTS + firecrackers * FIRECRACKER_POINTS

    def shown(self, seq: int) -> tuple[int, str] | None:
        for call in self.calls:
            if call.about == seq and not call.taken_back:
                return call.seat, f"{call.name} ({call.spelled_out})" if call.spelled_out else call.name
        return None

    def take_back(self, seq: int) -> None:
        for call in self.calls:
            if call.about == seq:
                call.name, call.spelled_out, call.taken_back = "", "", True
                self.players[call.seat].name = None

    def most_passed_over(self) -> int:
        return MOST_ROUNDS_PASSED_OVER

    def level_of(self, seat: int) -> Level | None:
        return self.directions.seats[seat].level or self.chosen_levels.get(seat)

    def reach(self, seat: int) -> dict[int, Slot]:
        """The cards that the seat may use this round, by position."""
        size = WITH_EXTRAS if self.players[seat].level == 1 else MIDDLE
        return {position: slot for position, slot in enumerate(self.slots[:size]) if slot}

    def open_bids(self) -> list[Bid]:
        """The bids not yet called, highest first; of equal ones, that nearest the timekeeper's left."""
        if not self.bids:
            return []
        called = [call.seat for call in self.calls]
        return sorted(
            (bid for bid in self.bids.values() if bid.seat not in called),
            key=lambda bid: (-bid.amount, bid.seat <= self.timekeeper, bid.seat),
        )
