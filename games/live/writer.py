"""The process's one writer: it commits whatever has queued, in one statement, on a thread of its own."""

import asyncio
import logging
import time
from queue import SimpleQueue
from threading import Thread

from django.db import connection

from games.live import log

logger = logging.getLogger(__name__)

GATHER_SECONDS = 0.004  # a commit costs far more than a row, so a busy server lets a few moves share one

_Pending = tuple[log.Row, asyncio.Future[bool]]


class LogWriter:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Pending] = SimpleQueue()
        Thread(target=self._write_forever, name="log writer", daemon=True).start()

    def commit(self, row: log.Row) -> asyncio.Future[bool]:
        """True once the row is on disk. False if its place was taken, or the outcome is unknown."""
        committed: asyncio.Future[bool] = self._loop.create_future()
        self._queue.put((row, committed))
        return committed

    def _write_forever(self) -> None:
        while True:
            batch = [self._queue.get()]
            while len(batch) < log.MOST_ROWS_A_STATEMENT and not self._queue.empty():
                batch.append(self._queue.get())
            self._loop.call_soon_threadsafe(_report, batch, _write(batch))
            time.sleep(GATHER_SECONDS)


def _write(batch: list[_Pending]) -> set[tuple[int, int]]:
    try:
        return log.append([row for row, _ in batch])
    except Exception as error:
        # The class alone, because a database's message can quote a child's words.
        logger.error("Could not write %d moves to the log: %s", len(batch), type(error).__name__)
        connection.close()
        return set()


def _report(batch: list[_Pending], written: set[tuple[int, int]]) -> None:
    for row, committed in batch:
        # Of two rows for one place in one statement, the first wins.
        won = row[:2] in written
        written.discard(row[:2])
        if not committed.cancelled():
            committed.set_result(won)
