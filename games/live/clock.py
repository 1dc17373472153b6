"""Wakes a table at its deadline."""

import asyncio
import time
from collections.abc import Callable

STALL = 2_000  # an alarm later than this means that the server was stuck, not the players


def now() -> int:
    """Milliseconds since 1970: deadlines are shared between processes and outlive them."""
    return time.time_ns() // 1_000_000


class Alarm:
    """Rings no later than asked. It may ring early, which saves setting it again after every move."""

    def __init__(self, ring: Callable[[bool], object]) -> None:
        self._ring = ring
        self._handle: asyncio.TimerHandle | None = None
        self._due = 0

    def ring_by(self, deadline: int) -> None:
        if self._handle and self._due <= deadline:
            return
        self.cancel()
        current = now()
        self._due = max(deadline, current + 1)
        self._handle = asyncio.get_running_loop().call_later((self._due - current) / 1000, self._go_off)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def _go_off(self) -> None:
        self._handle = None
        self._ring(now() - self._due > STALL)
