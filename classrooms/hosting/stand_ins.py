"""Robots at a room's tables: computer players, and a demo's made-up students. Each sees only its seat's snapshots."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec import json

from classrooms.hosting.demo_cast import traits_of
from classrooms.hosting.demo_claims import is_robot, let_robots_in, people_in, robots_due
from classrooms.hosting.plan import Plan
from games.live.background import spawn
from games.live.clock import now
from games.live.feed import Feed
from games.live.table import LiveTable
from games.robots import manners
from games.robots.player import Player
from games.robots.traits import Traits
from games.robots.wire import Snapshot, snapshot_type
from games.rules.refusals import Refusal
from games.rules.terms import Timings

if TYPE_CHECKING:
    from classrooms.hosting.room import Room

Part = tuple[int, int, Traits]  # a table, a seat, and how to play it


class StandIns:
    """They do not keep a room open. When it opens again, in any process, its plan brings them back."""

    def __init__(self, room: "Room") -> None:
        self._room = room
        self._playing: dict[Part, asyncio.Task[None]] = {}
        self._stopped = False
        self._plan_without_robots: Plan | None = None

    async def keep_up(self) -> None:
        room = self._room
        if room.plan.session.classroom.is_demo and room.plan.session.is_open and robots_due(room.plan):
            await room.change(let_robots_in)
        if room.plan is self._plan_without_robots:
            return
        here = room.plan.session.is_open and not self._stopped
        for student in _made_up(room.plan) if here else ():
            room.presence.hear(student, now())
        self._play_only({part for part in _parts(room.plan) if here and part[0] in room.tables})
        if not (_made_up(room.plan) or any(_parts(room.plan))):
            self._plan_without_robots = room.plan

    def stop(self) -> None:
        self._stopped = True
        self._play_only(set())

    def _play_only(self, parts: set[Part]) -> None:
        for part, task in list(self._playing.items()):
            if part not in parts or task.done():
                self._playing.pop(part).cancel()
        for table_id, seat, traits in parts - self._playing.keys():
            stand_in = _StandIn(self._room, self._room.tables[table_id], seat, traits)
            self._playing[table_id, seat, traits] = spawn(stand_in.play())


def _made_up(plan: Plan) -> list[int]:
    return [student for student, claim in plan.admitted.items() if is_robot(claim)]


def _parts(plan: Plan) -> Iterator[Part]:
    for student in _made_up(plan):
        if student in plan.places:
            yield *plan.places[student], traits_of(plan.names[student])
    for table_id, table in plan.tables.items():
        yield from ((table_id, seat, manners.PLAYMATE) for seat in table.playing_computers)
    for table_id in plan.practicing.values():
        yield from ((table_id, seat, manners.GUIDE) for seat in plan.practices[table_id].computers)


class _StandIn:
    def __init__(self, room: "Room", table: LiveTable, seat: int, traits: Traits) -> None:
        self._room, self._table, self._seat = room, table, seat
        self._feed = Feed()
        self._haste = min(1, room.presence.timings.word / Timings().word)  # it keeps up with shortened clocks
        self._player = Player(table.game.slug, secrets.token_hex(), traits, think=self._haste, play_again=True)
        self._decode = json.Decoder(snapshot_type(table.game.slug)).decode
        self._moved = False

    async def play(self) -> None:
        try:
            await self._table.subscribe(self._feed, self._seat)
            while True:
                due = self._player.due
                if due is not None and due <= now():
                    await asyncio.shield(spawn(self._move()))  # children's moves may share its commit
                else:
                    await self._watch(until=due)
        finally:
            self._table.unsubscribe(self._feed)

    async def _watch(self, until: int | None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(None if until is None else (until - now()) / 1000):
                frame = await self._feed.next()
            self._see(self._decode(frame))

    def _see(self, snapshot: Snapshot[Any, Any]) -> None:
        self._snapshot = snapshot
        table, people = snapshot.table, self._seats_of_people()
        playing = [seat for seat in people if table.seats[seat : seat + 1] == ["playing"]]
        self._player.courtesy = round(manners.courtesy(table, self._seat, playing) * self._haste)
        self._player.play_again = not people or bool(table.finale and people & {*table.finale.keen})
        self._player.see(table, snapshot.you, now())
        if self._moved:
            self._moved = False
            self._player.accepted(now())

    def _seats_of_people(self) -> set[int]:
        plan = self._room.plan
        seated = table.seated if (table := plan.every_table.get(self._table.id)) else {}
        return {seated[person] for person in seated.keys() & people_in(plan)}

    async def _move(self) -> None:
        """Every process that serves the table plays this seat. Their answers to one snapshot share an id."""
        move, step, move_id = self._player.take(), self._snapshot.table.step, f"after-{self._snapshot.seq}"
        with suppress(Refusal):
            self._moved = await self._table.submit(self._seat, move, step, move_id) is not None
        if not self._moved:
            self._player.refused(now())
