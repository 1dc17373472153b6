"""Robots' tables, driven as the peers' load client drives its own: one move at a time, until all have seen it."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from random import random
from time import perf_counter
from typing import Any, NamedTuple

from msgspec import Struct, json

from classrooms.simulation.pages import OpenSession, StudentBrowser
from games.live.protocol import BeatFrame, DoneFrame, MoveFrame, RefusalFrame, encode
from games.robots.player import Player
from games.robots.wire import Snapshot, snapshot_type
from games.rules.entry import Move
from games.rules.story.moves import PlayWord

_MOVE_IDS = map(str, count())


class _RoomFrame(Struct, tag="room"):
    pass


class Seat:
    """A student's socket. It keeps no timer, so the client does little but read."""

    snapshot: Snapshot[Any, Any]

    def __init__(self, browser: StudentBrowser, session: OpenSession, player: Player) -> None:
        self.browser, self.session, self.player = browser, session, player
        self.seated = asyncio.Event()
        self.news = asyncio.Event()  # its table's, once it has one
        self.refused: str | None = None  # the id of the latest move that was
        self._decode = json.Decoder(
            snapshot_type(player.game) | _RoomFrame | RefusalFrame | DoneFrame | BeatFrame
        ).decode

    async def listen(self) -> None:
        async with self.browser.play(self.session) as self._socket:
            while True:
                self.receive(await self._socket.recv(decode=False))

    async def send(self, frame: bytes) -> None:
        await self._socket.send(frame, text=True)

    def detour(self) -> Move | None:
        """A move to make out of turn, ahead of the robots' own."""
        return None

    def receive(self, data: Any) -> None:
        match frame := self._decode(data):
            case Snapshot():
                self.snapshot = frame
                self.player.see(frame.table, frame.you, frame.now)
                self.seated.set()
            case RefusalFrame():
                self.refused = frame.id
        self.news.set()


class Choice(NamedTuple):
    seat: Seat
    move: Move


class Tally:
    """What became of the moves of some tables."""

    def __init__(self) -> None:
        self.latencies: list[float] = []  # seconds, one for each accepted move
        self.refused = 0
        self.first_tries: Counter[bool] = Counter()  # of Story's words, by whether they came back as misspelled

    @property
    def moves(self) -> int:
        return len(self.latencies)


class Table:
    def __init__(self, seats: Sequence[Seat], tally: Tally) -> None:
        self._seats, self._tally = seats, tally
        self._news = asyncio.Event()
        for seat in seats:
            seat.news = self._news

    async def choose(self) -> Choice:
        """The move of the child who would be quickest, without the wait."""
        while not (ready := [seat for seat in self._seats if seat.player.due is not None]):
            await self._hear_more()
        for seat in self._seats:
            if move := seat.detour():
                return Choice(seat, move)
        seat = min(ready, key=lambda seat: seat.player.due or 0)
        return Choice(seat, seat.player.take())

    async def make(self, choice: Choice) -> bool:
        """Whether it was accepted. If so, every seat now shows the same table."""
        seat, move = choice
        before, move_id, sent = seat.snapshot, next(_MOVE_IDS), perf_counter()
        await seat.send(encode(MoveFrame(move_id, before.id, before.table.step, move)))
        while seat.snapshot.ack != move_id or any(other.snapshot.table != seat.snapshot.table for other in self._seats):
            if seat.refused == move_id:
                self._tally.refused += 1
                seat.player.refused(seat.snapshot.now)
                return False
            await self._hear_more()
        self._tally.latencies.append(perf_counter() - sent)
        if isinstance(move, PlayWord) and not before.you.play.returned:  # type: ignore[union-attr]
            self._tally.first_tries[bool(getattr(seat.snapshot.you.play, "returned", None))] += 1
        seat.player.accepted(seat.snapshot.now)
        return True

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.make(await self.choose())

    async def play_while(self, more: Callable[[], bool], period: float = 0) -> None:
        """Flat out, or a move every `period` seconds at a random phase."""
        due = perf_counter() + period * random()
        while more():
            if period:
                await asyncio.sleep(due - perf_counter())
                due += period
            await self.play(1)

    async def _hear_more(self) -> None:
        self._news.clear()
        await self._news.wait()
