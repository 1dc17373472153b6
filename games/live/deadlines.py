"""Runs a table's clocks out, but never on a player whom the server or the network has kept waiting."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from games.live.background import spawn
from games.live.clock import STALL, Alarm, now
from games.live.stalls import stalls
from games.rules.entry import Move
from games.rules.host import next_deadline
from games.rules.moves import RestartClocks, TimeUp
from games.rules.state import TableState

if TYPE_CHECKING:
    from games.live.table import LiveTable

LOOK_AGAIN = 100
TRY_AGAIN = 1_000


class Deadlines:
    def __init__(self, table: "LiveTable", last_heard: Callable[[int], int]) -> None:
        self.stalled = True  # no clock may run out until it has been restarted
        self._table = table
        self._last_heard = last_heard
        self._stopped = False
        self._alarm = Alarm(lambda late: spawn(self._on_alarm(late)))

    async def start(self) -> None:
        await self._on_alarm(late=True)

    def stop(self) -> None:
        self._stopped = True
        self._alarm.cancel()

    def wake_at(self, deadline: int | None) -> None:
        if deadline is not None and not self._stopped:
            self._alarm.ring_by(deadline)

    async def _on_alarm(self, late: bool) -> None:
        table = self._table
        if late or self.stalled:
            self.stalled = False
            await table.host(RestartClocks())
        deadline = next_deadline(table.game, table.state)
        if self.stalled:
            self.wake_at(now() + TRY_AGAIN)
        elif deadline is None or now() < deadline:
            self.wake_at(deadline)
        else:
            if not self._awaits_a_sign_of_life(deadline):
                await table.host(TimeUp())
            self.wake_at(now() + LOOK_AGAIN)

    def _awaits_a_sign_of_life(self, deadline: int) -> bool:
        """Browsers beat at the deadline. If one has not, the whole class may be offline, and about to be paused."""
        state = self._table.state
        outage_would_be_known = now() - (state.timings.silence + state.timings.heartbeat + STALL)
        waiting_for = self._table.game.phases[state.phase].waiting_for(state)
        return any(outage_would_be_known < self._last_heard(seat) < deadline for seat in waiting_for)


def in_fairness(state: TableState, move: Move) -> Move:
    """A clock that ran during a stall starts again instead of running out."""
    is_running = state.frozen_at is None and state.phase != "over"
    if isinstance(move, TimeUp) and is_running and state.clock_from < stalls.latest():
        return RestartClocks()
    return move
