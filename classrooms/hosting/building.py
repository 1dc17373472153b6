"""All the rooms that one web process serves, and the background work that they share."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from django.conf import settings
from django.db import Error as DatabaseError

from classrooms.analytics.requests import RecordRequests
from classrooms.hosting.pulse import take_pulse
from classrooms.hosting.room import Room
from games.live.background import spawn
from games.live.clock import STALL, now
from games.live.database import in_database
from games.live.news import News
from games.live.table import LiveTable
from games.live.writer import LogWriter
from games.rules.entry import Entry

logger = logging.getLogger(__name__)

PULSES_A_HEARTBEAT = 4


class Building:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._visitors: Counter[int] = Counter()
        self._last_left: dict[int, int] = {}
        self._being_tidied: set[int] = set()
        self._writer = LogWriter()
        self._news = News(self._hear_news)
        self._records = RecordRequests()
        spawn(self._pulse_forever())

    @asynccontextmanager
    async def room(self, session_id: int) -> AsyncIterator[Room]:
        """The session's room, up to date, and kept in memory for as long as the block lasts."""
        if session_id not in self._rooms:
            announce = partial(self._news.announce, "session", session_id)
            self._rooms[session_id] = Room(session_id, self._writer, self._on_commit, announce)
        room = self._rooms[session_id]
        self._visitors[session_id] += 1
        try:
            await room.refresh()
            self._tidy(room)
            yield room
        finally:
            self._visitors[session_id] -= 1
            self._last_left[session_id] = now()

    def _on_commit(self, table_id: int, entry: Entry) -> None:
        self._news.announce("table", table_id, entry.seq)
        self._records.note(table_id, entry)

    def _hear_news(self, kind: str, key: int, version: int) -> None:
        if kind == "session":
            if key in self._rooms and version > self._rooms[key].version:
                spawn(self._rooms[key].refresh())
            return
        for room in self._rooms.values():
            if key in room.tables:
                _catch_up(room.tables[key], version)

    async def _pulse_forever(self) -> None:
        interval = settings.TIMINGS.heartbeat / PULSES_A_HEARTBEAT
        previous = now()
        while True:
            await asyncio.sleep(interval / 1000)
            began = now()
            try:
                await self._pulse(previous, stalled=began - previous > interval + STALL)
                previous = began
            except DatabaseError as error:
                logger.error("Cannot reach the database: %s", type(error).__name__)
            except Exception:
                logger.exception("The pulse failed")

    async def _pulse(self, previous: int, stalled: bool) -> None:
        self._close_empty_rooms()
        rooms = [room for room in self._rooms.values() if room.version]
        if not rooms:
            return
        heard, unheard = [], []
        overdue = now() - settings.TIMINGS.heartbeat
        for room in rooms:
            if stalled:
                room.presence.listening_since = now()
            for student, claim in room.plan.admitted.items():
                at = room.presence.heard.get(student, 0)
                if at >= previous:
                    heard.append(claim.pk)
                elif at < overdue:
                    unheard.append(claim.pk)
        tables = [table for room in rooms for table in room.tables.values()]
        pulse = await in_database(
            take_pulse, [room.id for room in rooms], [table.id for table in tables], heard, previous, unheard
        )
        for session_id, student, at in pulse.sightings:
            self._rooms[session_id].presence.hear(student, at)
        for table in tables:
            _catch_up(table, pulse.seqs.get(table.id, 0))
        for room in rooms:
            self._tidy(room, refresh=pulse.versions.get(room.id, 0) > room.version)

    def _tidy(self, room: Room, refresh: bool = False) -> None:
        async def tidy() -> None:
            try:
                if refresh:
                    await room.refresh()
                await room.keep_order()
            finally:
                self._being_tidied.discard(room.id)

        if room.id not in self._being_tidied:
            self._being_tidied.add(room.id)
            spawn(tidy())

    def _close_empty_rooms(self) -> None:
        """An empty room stays long enough to notice that everyone has gone, and to pause its tables."""
        long_ago = now() - 2 * settings.TIMINGS.away
        for session_id, left_at in list(self._last_left.items()):
            if left_at < long_ago and not self._visitors[session_id]:
                self._rooms.pop(session_id).close()
                del self._last_left[session_id], self._visitors[session_id]


def _catch_up(table: LiveTable, seq: int) -> None:
    if table.is_behind(seq):
        spawn(table.catch_up())


@cache
def building() -> Building:
    """Made on first use, because it needs the server's event loop."""
    return Building()
