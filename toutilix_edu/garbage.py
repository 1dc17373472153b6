"""Keeps the pauses of Python's garbage collector short or rare."""

import gc
import sys
from time import monotonic

from django.core.signals import request_finished

MOST_YOUNG = 100_000  # a report holds up to 50,000 objects for a moment, none of them in a cycle
MOST_YOUNG_BETWEEN_PAGES = 10_000
NEVER = 2**31 - 1
CROWDED_BLOCKS = 1_000_000  # about 2,500 students
GROWTH, SPARE_BLOCKS = 1.5, 200_000
FIRST_AFTER_SECONDS = 60
SHARE_OF_TIME = 0.001  # for garbage that is large in bytes but not in blocks


class Collector:
    """Everything is walked only when memory has grown, or when that costs next to nothing."""

    def __init__(self) -> None:
        gc.freeze()  # the lexicon never changes, so it need not be walked during play
        gc.set_threshold(MOST_YOUNG, 0, NEVER)
        self._frozen, self._kept = sys.getallocatedblocks(), 0
        self._due = monotonic() + FIRST_AFTER_SECONDS
        request_finished.connect(self._collect_young)

    def collect_if_due(self) -> None:
        if (began := monotonic()) > self._due or self._blocks() > GROWTH * self._kept + SPARE_BLOCKS:
            gc.collect()
            self._due = began + (monotonic() - began) / SHARE_OF_TIME
            self._kept = self._blocks()
            # Thousands of sockets keep replacing their objects, so the young are many and none is garbage.
            # Walking them would stop play for a fifth of a second every half minute.
            (gc.disable if self._kept > CROWDED_BLOCKS else gc.enable)()

    def _collect_young(self, **_: object) -> None:
        """Left to itself, the collector would run at the height of the largest page, and walk all that it holds."""
        if gc.isenabled() and gc.get_count()[0] > MOST_YOUNG_BETWEEN_PAGES:
            gc.collect(1)

    def _blocks(self) -> int:
        return sys.getallocatedblocks() - self._frozen
