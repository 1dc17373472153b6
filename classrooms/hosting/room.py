"""A class session that this process serves: its plan, its live tables and its visitors."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings

from classrooms.hosting import computers, seating, sessions
from classrooms.hosting.computer_needs import ComputerNeeds
from classrooms.hosting.plan import Plan, milliseconds, read_plan
from classrooms.hosting.presence import Presence
from classrooms.hosting.stand_ins import StandIns
from classrooms.hosting.visit import Visit
from classrooms.models import ClassSession
from games.live.clock import now
from games.live.database import in_database
from games.live.stalls import stalls
from games.live.table import LiveTable
from games.live.writer import LogWriter
from games.rules.entry import Entry
from games.rules.host import is_news
from games.rules.moves import SetPresence
from games.rules.refusals import Refusal
from games.rules.registry import GAMES
from games.rules.terms import FEWEST_SEATS


class Room:
    """The session's rows are the truth. A room only brings its tables in line with them, so a crash loses nothing."""

    plan: Plan

    def __init__(
        self,
        session_id: int,
        writer: LogWriter,
        on_commit: Callable[[int, Entry], None],
        on_version: Callable[[int], None],
    ) -> None:
        self.id = session_id
        self.version = 0
        self.tables: dict[int, LiveTable] = {}
        self.visits: set[Visit] = set()
        self.presence = Presence(settings.TIMINGS, listening_since=now())
        self._writer = writer
        self._on_commit = on_commit
        self._on_version = on_version
        self._lock = asyncio.Lock()
        self._closed = False
        self._stand_ins = StandIns(self)
        self._computer_needs = ComputerNeeds(settings.TIMINGS.partner_wait)

    async def refresh(self) -> None:
        async with self._lock:
            if plan := await in_database(read_plan, self.id, newer_than=self.version):
                await self._adopt(plan)

    async def change(self, action: Callable[..., None], *args: Any, **kwargs: Any) -> None:
        """Run one of the session's write actions, and show its result."""
        await in_database(action, self.id, *args, **kwargs)
        await self.refresh()
        self._on_version(self.version)

    async def welcome(self, visit: Visit) -> None:
        async with self._lock:
            self.visits.add(visit)
            await visit.follow(self.plan, self.tables)

    def see_out(self, visit: Visit) -> None:
        self.visits.discard(visit)
        visit.stand_up()

    def close(self) -> None:
        self._closed = True
        self._stand_ins.stop()
        for table in self.tables.values():
            table.close()

    async def keep_order(self) -> None:
        """Do whatever is due that no table can see for itself. Another process may get there first."""
        await self._direct_tables()
        await self._stand_ins.keep_up()
        self.presence.listening_since = max(self.presence.listening_since, stalls.latest())
        with suppress(Refusal):
            if self.plan.session.status == ClassSession.Status.LOBBY:
                await self._start_when_all_are_in()
            if self.plan.session.status == ClassSession.Status.PLAYING:
                if self._is_anyone_missed():
                    await self._watch_for_outage()
                    await self._mark_absences()
                await self._seat_arrivals()
                await self._seat_computers()
                await self._close_when_finished()

    async def _adopt(self, plan: Plan) -> None:
        # Erasure rewrites the logs of closed sessions, so their tables are read again after any change.
        was_closed = self.version and not self.plan.session.is_open
        self.plan = plan
        self.presence.resumed_at = milliseconds(plan.session.resumed_at) or 0
        for student, claim in plan.admitted.items():
            self.presence.hear(student, milliseconds(claim.last_seen) or 0)
        for table_id in self.tables.keys() - (() if was_closed else plan.every_table.keys()):
            self.tables.pop(table_id).close()
        for table_id in plan.every_table.keys() - self.tables.keys():
            await self._open_table(table_id)
        await self._direct_tables()
        for visit in list(self.visits):
            await visit.follow(plan, self.tables)
            if visit not in self.visits:  # it left meanwhile
                visit.stand_up()
        self.version = plan.session.version

    async def _open_table(self, table_id: int) -> None:
        game, last_heard = GAMES[self.plan.session.game], partial(self._last_heard, table_id)
        table = LiveTable(table_id, game, self.plan.house, self._writer, self._on_commit, last_heard)
        await table.open()
        self.tables[table_id] = table
        if self._closed:
            table.close()

    def _last_heard(self, table_id: int, seat: int) -> int:
        students = self.plan.tables[table_id].students if table_id in self.plan.tables else []
        return self.presence.quiet_since(students[seat] or 0) if seat < len(students) else 0

    async def _direct_tables(self) -> None:
        plan, moves = self.plan, []
        for table_id, table in self.tables.items():
            if table.judge.house is not plan.house:
                moves.append(table.use_house(plan.house))
            if is_news(table.state, plan.every_table[table_id].direct):
                moves.append(table.host(plan.every_table[table_id].direct))
        await asyncio.gather(*moves)

    async def _start_when_all_are_in(self) -> None:
        if len(self.plan.admitted) == len(self.plan.names) >= FEWEST_SEATS:
            await self.change(sessions.start)

    async def _seat_arrivals(self) -> None:
        plan = self.plan
        if (waiting := plan.unseated()) and not plan.session.ending:
            finished = {table_id for table_id, table in self.tables.items() if table.state.phase == "over"}
            waited = now() - (milliseconds(plan.admitted[waiting[0]].made_at) or 0)
            squeeze = len(plan.admitted) == len(plan.names) or waited >= self.presence.timings.partner_wait
            no_partner = len(plan.admitted) == 1 or waited >= self.presence.timings.partner_wait
            if await in_database(seating.next_seating, plan.session, finished, squeeze, no_partner):
                await self.change(seating.seat_waiting_students, finished, squeeze, no_partner)

    async def _seat_computers(self) -> None:
        if not self.plan.session.ending and (counts := self._computer_needs.changes(self.plan, self.tables, now())):
            await self.change(computers.reseat_computers, counts)

    def _class_tables(self) -> dict[int, LiveTable]:
        """Those that are not for practice."""
        return {table_id: table for table_id, table in self.tables.items() if table_id in self.plan.tables}

    def _is_anyone_missed(self) -> bool:
        return bool(
            self.plan.session.paused_by_outage
            or self.presence.silent(self.plan.places, now())
            or any(table.state.away for table in self.tables.values())
        )

    async def _mark_absences(self) -> None:
        at = now()
        for table_id, table in self._class_tables().items():
            paused = self.plan.session.paused_at or table.state.directions.table_paused
            away, back = set(), set()
            for seat, student in enumerate(self.plan.tables[table_id].students):
                if seat in table.state.away:
                    if student and self.presence.is_connected(student, at):
                        back.add(seat)
                elif not paused and student in self.plan.admitted and self.presence.is_away(student, at):
                    away.add(seat)
            if away or back:
                await table.host(SetPresence(frozenset(away), frozenset(back)))

    async def _watch_for_outage(self) -> None:
        session = self.plan.session
        playing = [
            student
            for student, (table_id, seat) in self.plan.places.items()
            if (table := self.tables.get(table_id)) and _is_in_play(table) and seat in table.state.present
        ]
        if session.paused_by_outage and self.presence.is_recovered(playing, now()):
            await self.change(sessions.resume, only_an_outage=True)
        elif not session.paused_at and self.presence.is_outage(playing, now()):
            await self.change(sessions.pause, by_outage=True)

    async def _close_when_finished(self) -> None:
        session = self.plan.session
        tables = self._class_tables()
        reasons = {table.state.end_reason for table in tables.values()}
        if None in reasons or session.paused_at or len(tables) < len(self.plan.tables):
            return
        if session.ending or reasons == {"bell"} or now() >= (milliseconds(session.bell) or 0):
            await self.change(sessions.finish, ClassSession.Ending.NOW)


def _is_in_play(table: LiveTable) -> bool:
    """Children whose table was paused may close their lids, and that is no outage."""
    return table.state.phase != "over" and not table.state.directions.table_paused
