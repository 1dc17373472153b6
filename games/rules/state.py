"""What every table knows, whatever its game. Only events change it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from games.rules.cards import Card
from games.rules.refusals import Refusal
from games.rules.terms import FEWEST_SEATS, Directions, Setup, Timings

EndReason = Literal["cards", "bell", "teacher", "stalled"]

# Most steps end early, so a very slow pace does not make a hand that much longer.
_SLOWEST_LIKELY_PACE = 3


class Notice(Struct, frozen=True):
    """Something for the teacher alone to see."""

    seq: int
    kind: Literal["unsuitable", "classmate", "flag", "objection"]
    seat: int  # who wrote the text
    text: str
    about: int  # the seq at which it was written
    raised_by: int | None = None
    hidden: bool = False  # the text is left out for as long as the table must remember it


@dataclass(slots=True)
class Vote:
    seat: int  # whose play it is
    about: int
    interrupted: str  # the phase to go back to
    against: set[int]


@dataclass(slots=True)
class TableState:
    """A "deal" is one hand of Story or one round of WES X CAN."""

    seq: int = 0
    setup: Setup = field(default_factory=Setup)
    directions: Directions = field(default_factory=Directions)
    directions_version: tuple[int, int] = (0, 0)

    phase: str = "waiting"
    step: int = 0
    clock_from: int = 0
    done: set[int] = field(default_factory=set)  # the seats that this step no longer waits for
    vote: Vote | None = None
    notices: list[Notice] = field(default_factory=list)

    away: set[int] = field(default_factory=set)
    dealt_in: frozenset[int] = frozenset()
    present: list[int] = field(default_factory=list)
    active: list[int] = field(default_factory=list)  # present and dealt in
    pace: int | None = 1  # the longest of those present
    frozen_at: int | None = 0
    passed_over: Counter[int] = field(default_factory=Counter)  # the chances that each seat has missed in a row
    owed_a_turn: list[int] = field(default_factory=list)  # by the teacher's promise

    deal: int = 0  # counts on through "play again"
    deal_in_game: int = 0
    dealing: bool = False
    deal_began: int = 0
    deal_lengths: list[int] = field(default_factory=list)
    barren_deals: int = 0
    won: dict[int, list[Card]] = field(default_factory=dict)  # oldest first, for all who have played
    end_reason: EndReason | None = None
    # Kept out of the finale for good, whatever the teacher then decides
    withheld: set[int] = field(default_factory=set)  # the seqs of words and names
    withheld_deals: set[int] = field(default_factory=set)

    # What each game fills in

    def clear_game(self) -> None:
        """Forget the finished game's cards."""
        raise NotImplementedError

    def standing(self, seat: int) -> tuple[int, ...]:
        """The seat's score, then its tie-breaks."""
        raise NotImplementedError

    def score(self, seat: int) -> int:
        """Every snapshot asks, so a game whose tie-breaks take time answers without them."""
        return self.standing(seat)[0]

    def shown(self, seq: int) -> tuple[int, str] | None:
        """The author and text of the word or name written at `seq`, while the table can see it."""
        raise NotImplementedError

    def hides(self, seq: int) -> bool:
        """Whether the table has seen the word written at `seq`, and must not see it again yet."""
        return False

    def take_back(self, seq: int) -> None:
        raise NotImplementedError

    def most_passed_over(self) -> int | None:
        """How many chances in a row a seat may miss before it is not getting a turn. None if all get theirs."""
        raise NotImplementedError

    # Steps and clocks

    @property
    def timings(self) -> Timings:
        return self.setup.timings

    def expect(self, *phases: str) -> None:
        if self.phase not in phases:
            raise Refusal("voting" if self.vote else "not_now")

    def enter(self, phase: str, at: int) -> None:
        self.phase = phase
        self.step += 1
        self.done = set()
        self.clock_from = at

    def restart_clocks(self, at: int) -> None:
        self.clock_from = at

    def clock_end(self, duration: int, seat: int | None = None) -> int | None:
        """When the running clock ends, at the seat's own pace or else the table's."""
        pace = self.pace if seat is None else self.directions.seats[seat].pace
        return None if pace is None else self.clock_from + duration * pace

    def likely(self, duration: int) -> int:
        return duration * min(self.pace or _SLOWEST_LIKELY_PACE, _SLOWEST_LIKELY_PACE)

    # Seats

    @property
    def seats(self) -> range:
        return range(len(self.directions.seats))

    def is_computer(self, seat: int) -> bool:
        return self.directions.seats[seat].computer

    @property
    def children(self) -> list[int]:
        """Those present who are not computer players."""
        return [seat for seat in self.present if not self.is_computer(seat)]

    @property
    def has_enough_players(self) -> bool:
        """Computer players do not play on by themselves."""
        return len(self.present) >= FEWEST_SEATS and not all(map(self.is_computer, self.present))

    @property
    def stacked(self) -> str:
        """The cards to put on top of the next shuffle."""
        return "" if self.deal else self.setup.first_cards

    def count_heads(self, at: int) -> None:
        """Work out who is here, and freeze or thaw the table accordingly."""
        terms = self.directions.seats
        self.present = [seat for seat in self.seats if seat not in self.away and not terms[seat].sat_out]
        self.active = [seat for seat in self.present if seat in self.dealt_in]
        self._set_pace([terms[seat].pace for seat in self.children], at)
        if self.directions.paused or self.directions.table_paused or not self.has_enough_players:
            if self.frozen_at is None:
                self.frozen_at = at
        elif self.frozen_at is not None:
            self.deal_began += at - self.frozen_at
            self.frozen_at = None
            self.restart_clocks(at)

    def _set_pace(self, paces: list[int | None], at: int) -> None:
        """A clock that gets shorter starts afresh, or it might have run out already."""
        before, self.pace = self.pace, None if None in paces else max(filter(None, paces), default=1)
        if self.pace is not None and (before is None or self.pace < before):
            self.restart_clocks(at)

    def begin_deal(self, seats: Iterable[int], at: int) -> None:
        self.deal += 1
        self.deal_in_game += 1
        self.dealing = True
        self.deal_began = at
        self.dealt_in = frozenset(seats)
        for seat in sorted(self.dealt_in):
            self.won.setdefault(seat, [])
        self.count_heads(at)

    def had_a_turn(self, seat: int) -> None:
        self.passed_over[seat] = 0
        if seat in self.owed_a_turn:
            self.owed_a_turn.remove(seat)

    def leaders(self) -> list[int]:
        standings = {seat: self.standing(seat) for seat in self.won}
        best = max(standings.values(), default=())
        return [seat for seat, standing in standings.items() if standing == best]


def leftward(seats: Iterable[int], start: int) -> list[int]:
    """The seats in playing order, beginning at `start` or the nearest on its left."""
    return sorted(seats, key=lambda seat: (seat < start, seat))


def earlier(one: int | None, other: int | None) -> int | None:
    """Of two deadlines, where None is never."""
    return other if one is None else one if other is None else min(one, other)
