"""How often one client may ask for something."""

from functools import lru_cache
from time import monotonic

CHANGES_A_SECOND, CHANGES_AT_ONCE = 0.5, 60


class Allowance:
    """A token bucket."""

    __slots__ = ("_burst", "_counted_at", "_left", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._counted_at = burst, monotonic()

    def spend(self, cost: int = 1) -> bool:
        at = monotonic()
        self._left = min(self._left + (at - self._counted_at) * self._rate, self._burst)
        self._counted_at = at
        if self._left < cost:
            return False
        self._left -= cost
        return True

    @property
    def is_spent(self) -> bool:
        return self.spend(0) and self._left < 1


@lru_cache(maxsize=10_000)
def changes_by(student_id: int) -> Allowance:
    """For whatever makes a room read its plan again. It is the student's, so signing in again does not renew it."""
    return Allowance(CHANGES_A_SECOND, CHANGES_AT_ONCE)
