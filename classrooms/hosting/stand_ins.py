"""The robots of a demo classroom. They live in the room, and visit it exactly as a student's socket does."""

import asyncio
import secrets
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec import json

from classrooms.hosting.demo_cast import traits_of
from classrooms.hosting.demo_claims import is_robot, let_robots_in, people_in, robots_due
from classrooms.hosting.visit import RoomFrame, Visit
from classrooms.models import Claim
from games.live.background import spawn
from games.live.clock import now
from games.live.protocol import MoveFrame
from games.robots.player import Player
from games.robots.wire import Snapshot, snapshot_type
from games.rules.refusals import Refusal

if TYPE_CHECKING:
    from classrooms.hosting.room import Room

COURTESY = 7_000  # how long robots leave a free floor to a person at their table


class StandIns:
    """They do not keep a room open. When it opens again, in any process, their claims bring them back."""

    def __init__(self, room: "Room") -> None:
        self._room = room
        self._playing: dict[int, asyncio.Task[None]] = {}  # by claim
        self._stopped = False

    async def keep_up(self) -> None:
        room = self._room
        if not room.plan.session.classroom.is_demo:
            return
        if room.plan.session.is_open and robots_due(room.plan):
            await room.change(let_robots_in)
        here = room.plan.session.is_open and not self._stopped
        self._play_only({claim.pk: claim for claim in room.plan.admitted.values() if here and is_robot(claim)})

    def stop(self) -> None:
        self._stopped = True
        self._play_only({})

    def _play_only(self, claims: dict[int, Claim]) -> None:
        for claim_id, task in list(self._playing.items()):
            if claim_id not in claims or task.done():
                self._playing.pop(claim_id).cancel()
        for claim_id in claims.keys() - self._playing.keys():
            self._playing[claim_id] = spawn(_StandIn(self._room, claims[claim_id]).play())


class _StandIn:
    def __init__(self, room: "Room", claim: Claim) -> None:
        game, traits = room.plan.session.game, traits_of(room.plan.names[claim.student_id])
        self._room = room
        self._visit = Visit(claim.pk, room.presence)
        self._player = Player(game, secrets.token_hex(), traits, play_again=True)
        self._decode = json.Decoder(snapshot_type(game) | RoomFrame).decode
        self._moved = False

    async def play(self) -> None:
        try:
            await self._room.welcome(self._visit)
            while True:
                self._visit.beat()
                due = self._player.due
                if due is not None and due <= now():
                    await self._move()
                else:
                    next_beat = now() + self._room.presence.timings.heartbeat
                    await self._watch(until=min(due or next_beat, next_beat))
        finally:
            self._room.see_out(self._visit)

    async def _watch(self, until: int) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout((until - now()) / 1000):
                frame = self._decode(await self._visit.feed.next())
            if isinstance(frame, Snapshot):
                self._see(frame)

    def _see(self, snapshot: Snapshot[Any, Any]) -> None:
        self._snapshot = snapshot
        self._player.courtesy = COURTESY if self._plays_with_a_person() else 0
        self._player.see(snapshot.table, snapshot.you, now())
        if self._moved:
            self._moved = False
            self._player.accepted(now())

    def _plays_with_a_person(self) -> bool:
        plan, statuses = self._room.plan, self._snapshot.table.seats
        playing = {(self._snapshot.id, seat) for seat, status in enumerate(statuses) if status == "playing"}
        return any(plan.places.get(person) in playing for person in people_in(plan))

    async def _move(self) -> None:
        frame = MoveFrame(secrets.token_hex(8), self._snapshot.id, self._snapshot.table.step, self._player.take())
        try:
            self._moved = await self._visit.submit(frame)
        except Refusal:
            self._player.refused(now())
