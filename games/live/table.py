"""A table that this process serves: a cache of its log, and its subscribers."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom
from typing import Any

from django.db import Error as DatabaseError
from msgspec import Raw

from games.lexicon.house import HouseWords
from games.live import log
from games.live.clock import now
from games.live.database import in_database
from games.live.deadlines import Deadlines, in_fairness
from games.live.feed import Feed
from games.live.judging import NeedsLookup, TableJudge
from games.live.move_ids import MoveIds
from games.live.protocol import TableFrame, encode
from games.live.writer import LogWriter
from games.rules import engine, snapshots
from games.rules.entry import HOST, Entry, Move
from games.rules.game import Game, Turn
from games.rules.host import next_deadline
from games.rules.refusals import Reason, Refusal
from games.rules.state import TableState

MOST_ATTEMPTS = 8  # each other seat may win one race from another process

_RANDOM = SystemRandom()

_Answer = int | Reason | None  # a row's `seq`, a refusal, or None for a move that was made already


@dataclass(slots=True, eq=False)
class _Request:
    seat: int
    move: Move
    step: int | None
    move_id: str
    answer: _Answer = None
    is_answered: bool = False


class LiveTable:
    """`state` runs ahead of the log while moves are being committed, so snapshots are drawn only under the lock."""

    def __init__(
        self,
        table_id: int,
        game: Game[Any],
        house: HouseWords,
        writer: LogWriter,
        on_commit: Callable[[int, Entry], None],
        last_heard: Callable[[int], int],
    ) -> None:
        self.id = table_id
        self.game = game
        self.state: TableState = game.new_state()
        self.judge = TableJudge(house)
        self._writer = writer
        self._on_commit = on_commit
        self._lock = asyncio.Lock()
        self._waiting: list[_Request] = []
        self._in_step_with_log = False
        self._move_ids = MoveIds()
        self._feeds: dict[Feed, int] = {}
        self._deadlines = Deadlines(self, last_heard)
        self._table_view: Raw | None = None  # encoded once for all seats, and still good after a private move
        self._teacher_view = (-1, Raw())

    async def open(self) -> None:
        await self.catch_up()
        await self._deadlines.start()

    def close(self) -> None:
        self._deadlines.stop()

    async def submit(self, seat: int, move: Move, step: int | None = None, move_id: str = "") -> int | None:
        """Commit the move, tell the subscribers and give its `seq`, or raise `Refusal`. None if it was made already.

        The caller's task may be committing others' moves too, so shield the call in a task that gets cancelled.
        """
        self._waiting.append(request := _Request(seat, move, step, move_id))
        try:
            await self._writer.next_round()
            async with self._lock:
                if not request.is_answered:  # or it shared the commit of the move before it
                    await self._answer_waiting()
        finally:
            self._waiting.remove(request)
        if isinstance(request.answer, str):
            raise Refusal(request.answer)
        return request.answer

    async def host(self, move: Move) -> None:
        """Submit a move that another process may have made first, and that is asked for again if it fails."""
        with suppress(Refusal):
            await self.submit(HOST, move)

    async def catch_up(self) -> None:
        async with self._lock:
            await self._read_log()

    async def use_house(self, house: HouseWords) -> None:
        """A finale or an idea that is showing is drawn again, without the words that are now blocked."""
        before, self.judge.house = self.judge.house, house
        if before != house and (self.state.end_reason or (self._feeds and house.blocked)):
            async with self._lock:
                await self._read_log()
                self._changed()

    def is_behind(self, seq: int) -> bool:
        return seq > self.state.seq or not (self._in_step_with_log or self._lock.locked())

    async def subscribe(self, feed: Feed, seat: int) -> None:
        async with self._lock:
            await self._read_log()
            self._feeds[feed] = seat
            self._show({feed: seat})

    def unsubscribe(self, feed: Feed) -> None:
        self._feeds.pop(feed, None)

    async def teacher_view(self) -> Raw:
        async with self._lock:
            if not self._in_step_with_log:
                await self._read_log()
            if self._teacher_view[0] != self.state.seq:
                self._teacher_view = self.state.seq, Raw(encode(snapshots.teacher_view(self.game, self.state)))
            return self._teacher_view[1]

    async def _answer_waiting(self) -> None:
        requests = [request for request in self._waiting if not request.is_answered]
        answers = await self._commit(requests)
        if answers is None:
            self._deadlines.stalled = True
        for place, request in enumerate(requests):
            request.answer, request.is_answered = answers[place] if answers else "not_saved", True

    async def _commit(self, requests: list[_Request]) -> list[_Answer] | None:
        """Even a refusal waits for the commit, since it may rest on a move that shares it."""
        with suppress(DatabaseError):
            for _ in range(MOST_ATTEMPTS):
                if not self._in_step_with_log:
                    await self._read_log()
                self._in_step_with_log = False  # until the commit, whatever interrupts it
                entries: list[Entry] = []
                answers = [await self._decide(request, entries) for request in requests]
                if not entries or await self._writer.commit([log.to_row(self.id, entry) for entry in entries]):
                    self._in_step_with_log = True
                    self._tell(entries)
                    return answers
        return None

    async def _decide(self, request: _Request, entries: list[Entry]) -> _Answer:
        if request.move_id and self._move_ids.has(request.seat, request.move_id):
            return None
        for _ in range(MOST_ATTEMPTS):
            try:
                turn = Turn(self.game, request.seat, now(), _RANDOM, self.judge)
                entry = engine.play(self.state, in_fairness(self.state, request.move), turn, request.step)
            except Refusal as refusal:
                return refusal.reason
            except NeedsLookup as needed:
                await self.judge.look_up(needed.question)
            else:
                entry.move_id = request.move_id
                self._move_ids.note(entry)
                entries.append(entry)
                return entry.seq
        return "not_saved"

    def _tell(self, entries: list[Entry]) -> None:
        if entries:
            self._changed({entry.seat for entry in entries} if all(entry.private for entry in entries) else None)
        for entry in entries:
            self._on_commit(self.id, entry)

    async def _read_log(self) -> None:
        """Fold in what other processes wrote; if the state may be ahead of the log, start from nothing."""
        afresh = not self._in_step_with_log
        entries = await in_database(log.read, self.game, self.id, 0 if afresh else self.state.seq)
        if afresh:
            self.state, self._move_ids = self.game.new_state(), MoveIds()
        self._in_step_with_log = False
        for entry in entries:
            engine.fold(self.state, entry)
            self._move_ids.note(entry)
        self._in_step_with_log = True
        if entries:
            self._changed()

    def _changed(self, only_for: set[int] | None = None) -> None:
        if only_for is None:
            self._table_view = None
            self._show(self._feeds)
        else:
            self._show({feed: seat for feed, seat in self._feeds.items() if seat in only_for})
        self._deadlines.wake_at(next_deadline(self.game, self.state))

    def _show(self, feeds: dict[Feed, int]) -> None:
        if not feeds:
            return
        is_blocked = self.judge.house.blocks_any
        if self._table_view is None:
            self._table_view = Raw(encode(snapshots.table_view(self.game, self.state, is_blocked)))
        at = now()
        views = snapshots.seat_views(self.game, self.state, [*feeds.values()], is_blocked)
        for feed, view in zip(feeds, views, strict=True):
            ack = self._move_ids.latest.get(view.seat, "")
            feed.put("table", encode(TableFrame(self.id, self.state.seq, at, ack, self._table_view, view)))
