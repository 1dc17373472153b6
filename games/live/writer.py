"""The process's one writer. In each round it commits the moves of all tables together, on a thread of its own."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from django.db import IntegrityError

from games.live import log
from games.live.database import drop_connection
from games.live.stalls import stalls

logger = logging.getLogger(__name__)

ROUND_SECONDS = 0.01  # a commit costs far more than a row, so a busy server lets many moves share one


class _Stretch(NamedTuple):
    rows: Sequence[log.Row]  # of one table, in order
    committed: asyncio.Future[bool]


class LogWriter:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._round_open = asyncio.Event()
        self._round_open.set()
        self._gathered: list[_Stretch] = []
        self._rounds: SimpleQueue[list[_Stretch]] = SimpleQueue()
        Thread(target=self._write_forever, name="log writer", daemon=True).start()

    async def next_round(self) -> None:
        """Returns at once on a quiet server."""
        await self._round_open.wait()

    def commit(self, rows: Sequence[log.Row]) -> asyncio.Future[bool]:
        """True once all the rows are on disk. False if a place was taken, or the outcome is unknown."""
        if not self._gathered:
            self._loop.call_soon(self._close_round)
        self._gathered.append(stretch := _Stretch(rows, self._loop.create_future()))
        return stretch.committed

    def _open_round(self) -> None:
        """It closes right behind the moves that waited for it, since a busy loop is slow to come round again."""
        self._round_open.set()
        self._loop.call_soon(self._close_round)

    def _close_round(self) -> None:
        if not self._gathered:
            return
        self._rounds.put(self._gathered)
        self._gathered = []
        if self._round_open.is_set():
            self._round_open.clear()
            self._loop.call_later(ROUND_SECONDS, self._open_round)

    def _write_forever(self) -> None:
        while True:
            stretches = self._rounds.get()
            while not self._rounds.empty():
                stretches += self._rounds.get()
            written = _write(stretches)
            with suppress(RuntimeError):  # the server has stopped meanwhile
                self._loop.call_soon_threadsafe(_report, stretches, written)


def _write(stretches: list[_Stretch]) -> list[bool]:
    try:
        if _append([row for stretch in stretches for row in stretch.rows]):
            return [True] * len(stretches)
        return [len(stretches) > 1 and _append(stretch.rows) for stretch in stretches]
    except Exception as error:
        # The class alone, because a database's message can quote a child's words.
        logger.error("Could not write the moves of %d tables to the log: %s", len(stretches), type(error).__name__)
        drop_connection()
        return [False] * len(stretches)


def _append(rows: Sequence[log.Row]) -> bool:
    try:
        with stalls.watch():
            return log.append(rows)
    except IntegrityError:  # a table was deleted meanwhile
        return False


def _report(stretches: list[_Stretch], written: list[bool]) -> None:
    for stretch, is_written in zip(stretches, written, strict=True):
        if not stretch.committed.cancelled():
            stretch.committed.set_result(is_written)
