import asyncio
from collections.abc import Callable
from random import Random
from time import monotonic

SECONDS_A_MOVE = 10
_MARGIN = 1.02  # so that chance cannot leave the load under its target
_MOST_SECONDS_OWED = 2


class Pace:
    """Lets ready students move, in order and at random moments. It does not slow down when the server does."""

    def __init__(self) -> None:
        self.students = 0
        self.ready: dict[Callable[[], None], None] = {}  # a queue that one can leave
        self._next_at = monotonic()
        self._random = Random(0)

    def refund(self) -> None:
        """A refused move is none."""
        self._next_at -= self._gap

    async def run(self) -> None:
        while True:
            await asyncio.sleep(0.001)
            at = monotonic()
            self._next_at = max(self._next_at, at - _MOST_SECONDS_OWED)
            while self.ready and self._next_at <= at:
                del self.ready[move := next(iter(self.ready))]
                move()
                self._next_at += self._random.expovariate(1 / self._gap)

    @property
    def _gap(self) -> float:
        return SECONDS_A_MOVE / _MARGIN / max(1, self.students)
