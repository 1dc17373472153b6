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
from games.live.stalls import stalls
from games.live.table import LiveTable
from games.live.writer import LogWriter
from games.rules.entry import Entry

logger = logging.getLogger(__name__)

PULSES_A_HEARTBEAT = 4
ROOMS_A_PULSE = 40  # more take turns, so that no pulse holds up play
NO_TABLE = 0  # in news of the session itself


class Building:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._visitors: Counter[int] = Counter()
        self._last_left: dict[int, int] = {}
        self._being_tidied: set[int] = set()
        self._last_pulse: dict[int, int] = {}
        self._writer = LogWriter()
        self._news = News(self._hear_news)
        self._records = RecordRequests()
        spawn(self._pulse_forever())

    @asynccontextmanager
    async def room(self, session_id: int, version: int | None = None) -> AsyncIterator[Room]:
        """The session's room, up to date or at least at `version`, and kept in memory as long as the block lasts."""
        if session_id not in self._rooms:
            announce = partial(self._news.announce, session_id, NO_TABLE)
            self._rooms[session_id] = Room(session_id, self._writer, partial(self._on_commit, session_id), announce)
            self._last_pulse[session_id] = now()
        room = self._rooms[session_id]
        self._visitors[session_id] += 1
        try:
            if version is None or version > room.version:
                await room.refresh()
                self._tidy(room)
            yield room
        finally:
            self._visitors[session_id] -= 1
            self._last_left[session_id] = now()

    def _on_commit(self, session_id: int, table_id: int, entry: Entry) -> None:
        self._news.announce(session_id, table_id, entry.seq)
        self._records.note(table_id, entry)

    def _hear_news(self, session_id: int, table_id: int, version: int) -> None:
        if room := self._rooms.get(session_id):
            if table_id in room.tables:
                _catch_up(room.tables[table_id], version)
            elif table_id == NO_TABLE and version > room.version:
                spawn(room.refresh())

    async def _pulse_forever(self) -> None:
        interval = settings.TIMINGS.heartbeat / PULSES_A_HEARTBEAT
        previous = now()
        while True:
            self._close_empty_rooms()
            rooms = list(self._rooms.values())
            turns = len(rooms) // ROOMS_A_PULSE + 1
            for turn in range(turns):
                await asyncio.sleep(interval / turns / 1000)
                began = now()
                if began - previous > interval + STALL:
                    stalls.note()
                try:
                    await self._pulse([room for room in rooms[turn::turns] if room.version])
                    previous = began
                except DatabaseError as error:
                    logger.error("Cannot reach the database: %s", type(error).__name__)
                except Exception:
                    logger.exception("The pulse failed")

    async def _pulse(self, rooms: list[Room]) -> None:
        if not rooms:
            return
        began, heard, unheard = now(), [], []
        overdue = began - settings.TIMINGS.heartbeat
        for room in rooms:
            previous = self._last_pulse[room.id]
            for student, claim in room.plan.admitted.items():
                at = room.presence.heard.get(student, 0)
                if at >= previous:
                    heard.append(claim.pk)
                elif at < overdue:
                    unheard.append(claim.pk)
        tables = [table for room in rooms for table in room.tables.values()]
        versions, seqs = {room.id: room.version for room in rooms}, {table.id: table.state.seq for table in tables}
        since = min(self._last_pulse[room.id] for room in rooms)
        pulse = await in_database(take_pulse, versions, seqs, heard, since, unheard)
        for session_id, student, at in pulse.sightings:
            self._rooms[session_id].presence.hear(student, at)
        for table in tables:
            _catch_up(table, pulse.seqs.get(table.id, 0))
        for room in rooms:
            self._last_pulse[room.id] = began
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
                del self._last_left[session_id], self._visitors[session_id], self._last_pulse[session_id]


def _catch_up(table: LiveTable, seq: int) -> None:
    if table.is_behind(seq):
        spawn(table.catch_up())


@cache
def building() -> Building:
    """Made on first use, because it needs the server's event loop."""
    return Building()
