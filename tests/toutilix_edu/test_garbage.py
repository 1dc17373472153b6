import gc
import weakref

import pytest
from django.core.signals import request_finished

from toutilix_edu.garbage import CROWDED_BLOCKS, MOST_YOUNG_BETWEEN_PAGES, SPARE_BLOCKS, Collector


class Knot:
    def __init__(self, size):
        self.me, self.load = self, [[] for _ in range(size)]


@pytest.fixture
def collector():
    gc.collect()
    thresholds = gc.get_threshold()
    collector = Collector()
    yield collector
    request_finished.disconnect(collector._collect_young)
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


def test_young_garbage_goes_when_a_page_ends_and_not_while_it_is_made(collector, db):
    knot = weakref.ref(Knot(5 * MOST_YOUNG_BETWEEN_PAGES))
    assert knot()
    request_finished.send(None)
    assert not knot()


def test_a_crowded_process_leaves_its_young_objects_alone(collector):
    crowd = [object() for _ in range(2 * CROWDED_BLOCKS)]
    assert gc.isenabled()
    collector.collect_if_due()
    assert crowd and not gc.isenabled()
