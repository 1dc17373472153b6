"""Looks for garbage in cycles only when memory has grown."""

import gc
import sys

GROWTH, SPARE_BLOCKS = 1.5, 100_000


class Collector:
    """Thousands of sockets keep replacing their objects, so the young generation is large and holds no garbage.
    Walking it would stop play for a fifth of a second every half minute."""

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()  # the lexicon never changes, so it need not be walked during play
        self._frozen, self._kept = sys.getallocatedblocks(), 0

    def collect_if_due(self) -> None:
        if self._blocks() > GROWTH * self._kept + SPARE_BLOCKS:
            gc.collect()
            self._kept = self._blocks()

    def _blocks(self) -> int:
        return sys.getallocatedblocks() - self._frozen
