"""Looks for garbage in cycles only when memory has grown, or when looking costs next to nothing."""

import gc
import sys
from time import monotonic

GROWTH, SPARE_BLOCKS = 1.5, 100_000
FIRST_AFTER_SECONDS = 60
SHARE_OF_TIME = 0.001  # for garbage that is large in bytes but not in blocks


class Collector:
    """Thousands of sockets keep replacing their objects, so the young generation is large and holds no garbage.
    Walking it would stop play for a fifth of a second every half minute."""

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()  # the lexicon never changes, so it need not be walked during play
        self._frozen, self._kept = sys.getallocatedblocks(), 0
        self._due = monotonic() + FIRST_AFTER_SECONDS

    def collect_if_due(self) -> None:
        if (began := monotonic()) > self._due or self._blocks() > GROWTH * self._kept + SPARE_BLOCKS:
            gc.collect()
            self._due = began + (monotonic() - began) / SHARE_OF_TIME
            self._kept = self._blocks()

    def _blocks(self) -> int:
        return sys.getallocatedblocks() - self._frozen
