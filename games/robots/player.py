"""A robot with a watch: which move is due, and when. It knows no transport, and all times are the server's."""

from typing import Any

from games.robots.registry import ROBOTS
from games.robots.robot import Choice
from games.robots.traits import AVERAGE, Traits
from games.rules.entry import Move
from games.rules.moves import PlayAgain
from games.rules.snapshots import SeatView, TableView

AFTER_A_REFUSAL = 100
_ADMIRE_THE_FINALE = 6_000
_HEAD_START = 0.75  # the share of its thinking that a player can do while waiting for the floor


class Player:
    """`see` each snapshot. Once `due`, `take` the move, then report that it was `accepted` or `refused`."""

    def __init__(
        self,
        game: str,
        seed: int | str,
        traits: Traits = AVERAGE,
        think: float = 1.0,
        play_again: bool = False,
    ) -> None:
        """`think` scales every think time: 0 plays flat out."""
        self.game = game
        self.play_again = play_again
        self.courtesy = 0  # how long it hangs back in a race, to give a person a chance
        self.due: int | None = None
        self._robot = ROBOTS[game](seed, traits)
        self._think = think
        self._situation: object = None
        self._choice: Choice | None = None
        self._in_flight = False

    def see(self, table: TableView[Any], you: SeatView[Any], now: int) -> None:
        self._table, self._you = table, you
        self._robot.watch(table)
        if not self._in_flight and self._now_facing() != self._situation:
            self._plan(now)

    def take(self) -> Move:
        assert self._choice
        self._in_flight, self.due = True, None
        return self._choice.move

    def accepted(self, now: int) -> None:
        """Call this after seeing the snapshot that shows the move."""
        self._plan(now)

    def refused(self, now: int) -> None:
        """The snapshot that explains a refusal may still be on its way."""
        explained = self._now_facing() != self._situation
        self._plan(now if explained else now + AFTER_A_REFUSAL)

    def _now_facing(self) -> object:
        return self._robot.situation(self._table, self._you), self.play_again

    def _plan(self, now: int) -> None:
        self._in_flight = False
        self._situation = self._now_facing()
        choice = self._choice = self._robot.choose(self._table, self._you) or self._rematch(now)
        if choice is None:
            self.due = None
            return
        think = choice.think * self._think
        ready = max(now + think, choice.opens_at + think * (1 - _HEAD_START))
        self.due = round(max(ready, now + think + self.courtesy) if choice.races else ready)

    def _rematch(self, now: int) -> Choice | None:
        finale = self._table.finale
        if not (self.play_again and finale and finale.again) or self._table.frozen or self._you.seat in finale.keen:
            return None
        return Choice(PlayAgain(), _ADMIRE_THE_FINALE) if now <= (finale.again_until or now) else None
