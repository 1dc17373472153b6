"""Collects garbage by the clock, a little at a time."""

import gc
import sys

MOST_YOUNG = 100_000  # a report holds tens of thousands of counts for a moment, none of them in a cycle
NEVER = 2**31 - 1
TICKS_A_COUNT = 20
GROWTH, SPARE_BLOCKS = 1.5, 100_000  # before a full collection, which takes seconds with 10,000 students


class Collector:
    """Python waits for the number of objects to grow. Thousands of sockets replace theirs without adding any, so by
    then the young generation takes a fifth of a second to walk."""

    def __init__(self) -> None:
        gc.freeze()  # the lexicon never changes, so it need not be walked during play
        gc.set_threshold(MOST_YOUNG, 0, NEVER)
        self._frozen, self._kept = sys.getallocatedblocks(), 0

    def collect(self, tick: int) -> None:
        if tick % TICKS_A_COUNT == 0 and self._blocks() > GROWTH * self._kept + SPARE_BLOCKS:
            gc.collect()
            self._kept = self._blocks()
        else:
            gc.collect(1)

    def _blocks(self) -> int:
        return sys.getallocatedblocks() - self._frozen
