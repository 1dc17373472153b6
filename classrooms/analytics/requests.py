"""Asks Celery for records from a thread of its own, so that a slow or absent broker keeps nobody waiting."""

import logging
import time
from functools import cache
from threading import Condition, Thread

from classrooms.analytics.batches import ENDINGS
from classrooms.analytics.tasks import project_tables
from games.rules.entry import Entry

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_TASKS = 1


class RecordRequests:
    """The first request goes at once; those of the next second share one task."""

    def __init__(self) -> None:
        self._wanted: set[int] = set()
        self._changed = Condition()
        Thread(target=self._send_forever, name="record requests", daemon=True).start()

    def note(self, table_id: int, entry: Entry) -> None:
        for event in entry.events:
            if type(event) in ENDINGS:
                self.request(table_id)

    def request(self, *table_ids: int) -> None:
        with self._changed:
            self._wanted.update(table_ids)
            self._changed.notify()

    def _send_forever(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._wanted)
                table_ids, self._wanted = sorted(self._wanted), set()
            try:
                project_tables.delay(table_ids)
            except Exception as error:
                logger.warning("Could not reach Celery, so the sweep will make the records: %s", type(error).__name__)
            time.sleep(SECONDS_BETWEEN_TASKS)


@cache
def _requests_of_pages() -> RecordRequests:
    return RecordRequests()


def request_records(*table_ids: int) -> None:
    _requests_of_pages().request(*table_ids)
