import gc
import weakref

import pytest

from toutilix_edu.garbage import CROWDED_BLOCKS, SPARE_BLOCKS, Collector


class Knot:
    def __init__(self, size):
        self.me, self.load = self, [[] for _ in range(size)]


@pytest.fixture
def collector():
    gc.collect()
    thresholds = gc.get_threshold()
    yield Collector()
    gc.unfreeze()
    gc.set_threshold(*thresholds)
    gc.enable()


@pytest.mark.parametrize(("size", "is_collected"), [(0, False), (2 * SPARE_BLOCKS, True)])
def test_old_garbage_goes_once_it_is_worth_a_pause(collector, size, is_collected):
    held = Knot(size)
    knot = weakref.ref(held)
    gc.collect(1)
    del held
    collector.collect_if_due()
    assert (knot() is None) == is_collected


def test_a_crowded_process_leaves_its_young_objects_alone(collector):
    crowd = [object() for _ in range(2 * CROWDED_BLOCKS)]
    assert gc.isenabled()
    collector.collect_if_due()
    assert crowd and not gc.isenabled()
