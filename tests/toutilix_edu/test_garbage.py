import gc
import weakref

import pytest

from toutilix_edu.garbage import SPARE_BLOCKS, Collector


class Knot:
    def __init__(self, size):
        self.me, self.load = self, [[] for _ in range(size)]


@pytest.fixture
def collector():
    gc.collect()
    yield Collector()
    gc.unfreeze()
    gc.enable()


@pytest.mark.parametrize(("size", "is_collected"), [(0, False), (2 * SPARE_BLOCKS, True)])
def test_garbage_goes_once_it_is_worth_a_pause(collector, size, is_collected):
    knot = weakref.ref(Knot(size))
    collector.collect_if_due()
    assert (knot() is None) == is_collected
