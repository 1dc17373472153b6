import gc
import weakref

import pytest

from toutilix_edu.garbage import SPARE_BLOCKS, TICKS_A_COUNT, Collector


class Knot:
    def __init__(self, size=0):
        self.me, self.load = self, [[] for _ in range(size)]


@pytest.fixture
def collector():
    thresholds = gc.get_threshold()
    yield Collector()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_young_garbage_goes_at_the_next_tick(collector):
    knot = weakref.ref(Knot())
    collector.collect(1)
    assert knot() is None


@pytest.mark.parametrize(("size", "is_collected"), [(0, False), (2 * SPARE_BLOCKS, True)])
def test_old_garbage_goes_once_it_is_worth_a_pause(collector, size, is_collected):
    held = Knot(size)
    knot = weakref.ref(held)
    collector.collect(1)
    del held
    collector.collect(TICKS_A_COUNT)
    assert (knot() is None) == is_collected
