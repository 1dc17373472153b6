"""One robot on a student's real WebSocket. It needs no Django, so that a benchmark can run hundreds."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from time import monotonic
from typing import Any

from msgspec import Struct, json
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from classrooms.simulation.pages import OpenSession, PageError, StudentBrowser
from games.live.protocol import NOT_ALLOWED, Beat, BeatFrame, DoneFrame, MoveFrame, RefusalFrame, encode
from games.robots.player import AFTER_A_REFUSAL, Player
from games.robots.wire import Snapshot, snapshot_type
from games.rules.entry import Move
from games.rules.terms import Timings

RECONNECT_SECONDS = 0.25
GIVE_UP_SECONDS = 60

_NEVER = 2**62
_BEAT = encode(Beat())
_WORTH_RESENDING = ("not_saved", "too_fast")
_STILL_IN = ("asking", "late", "removed", "lobby", "sat_out", "seated")

OnAccepted = Callable[[Move, Snapshot[Any, Any]], None]


class _RoomFrame(Struct, tag="room"):
    standing: str
    heartbeat: int


class SocketPlayer:
    """Behaves as a browser does: it beats, keeps one move in flight, and sends that again after a reconnect."""

    def __init__(
        self, browser: StudentBrowser, session: OpenSession, player: Player, on_accepted: OnAccepted | None = None
    ) -> None:
        """`browser` has joined. `on_accepted` gets each accepted move with the snapshot that acknowledged it."""
        self.moves = 0
        self.refusals: Counter[str] = Counter()
        self.finished_games: set[tuple[int, int]] = set()  # the table and the step of each finale seen
        self.snapshot: Snapshot[Any, Any] | None = None
        self._browser, self._session, self._player, self._on_accepted = browser, session, player, on_accepted
        self._decode = _decoder(player.game).decode
        self._id_prefix = secrets.token_hex(4)
        self._sent = 0
        self._in_flight: MoveFrame[Move] | None = None
        self._heartbeat = Timings().heartbeat
        self._server_ahead = 0.0
        self._beat_at = self._resend_at = self._clock_end = _NEVER
        self._done = False

    async def run(self) -> None:
        """Play until the session ends or, unless the player plays again, the game does. Cancel it to stop sooner."""
        connected_at = monotonic()
        while not self._done:
            try:
                async with self._browser.play(self._session) as socket:
                    try:
                        await self._play(socket)
                    finally:
                        connected_at = monotonic()
            except (ConnectionClosed, InvalidHandshake, OSError) as error:
                if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code == NOT_ALLOWED:
                    raise PageError("The server turned a student's socket away") from None
                if monotonic() - connected_at > GIVE_UP_SECONDS:
                    raise PageError(f"Could not reach the server's sockets for {GIVE_UP_SECONDS} s: {error}") from None
                await asyncio.sleep(RECONNECT_SECONDS)

    async def _play(self, socket: ClientConnection) -> None:
        self._resend_at = self._now()
        self._receive(await socket.recv(decode=False))
        while not self._done:
            wait = min(self._player.due or _NEVER, self._resend_at, self._beat_at, self._clock_end) - self._now()
            if wait <= 0:
                await socket.send(self._next_frame(), text=True)
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout(wait / 1000):
                    self._receive(await socket.recv(decode=False))

    def _now(self) -> int:
        return int(monotonic() * 1000 + self._server_ahead)

    def _next_frame(self) -> bytes:
        """Any frame counts as a heartbeat, and the server holds a time-out until it has had one."""
        now = self._now()
        self._beat_at = now + self._heartbeat
        if self._clock_end <= now:
            self._clock_end = _NEVER
        if self.snapshot and (self._player.due or _NEVER) <= now:
            self._sent += 1
            move_id = f"{self._id_prefix}-{self._sent}"
            self._in_flight = MoveFrame(move_id, self.snapshot.id, self.snapshot.table.step, self._player.take())
        elif self._resend_at > now:
            return _BEAT
        self._resend_at = _NEVER
        return encode(self._in_flight) if self._in_flight else _BEAT

    def _receive(self, data: bytes) -> None:
        match frame := self._decode(data):
            case Snapshot():
                self._see(frame)
            case RefusalFrame() if self._in_flight and frame.id == self._in_flight.id:
                self.refusals[frame.reason] += 1
                if frame.reason in _WORTH_RESENDING:
                    self._resend_at = self._now() + AFTER_A_REFUSAL
                else:
                    self._in_flight = None
                    self._player.refused(self._now())
            case _RoomFrame():
                self._heartbeat = frame.heartbeat
                self._done = frame.standing not in _STILL_IN

    def _see(self, snapshot: Snapshot[Any, Any]) -> None:
        self.snapshot = snapshot
        self._server_ahead = snapshot.now - monotonic() * 1000
        self._beat_at = min(self._beat_at, snapshot.now + self._heartbeat)
        you = snapshot.you
        self._clock_end = you.clock.end if you.awaited and you.clock else _NEVER
        self._player.see(snapshot.table, you, snapshot.now)
        if self._in_flight and snapshot.ack == self._in_flight.id:
            self.moves += 1
            if self._on_accepted:
                self._on_accepted(self._in_flight.move, snapshot)
            self._in_flight = None
            self._player.accepted(snapshot.now)
        if snapshot.table.finale:
            self.finished_games.add((snapshot.id, snapshot.table.step))
            self._done = not self._player.play_again


@cache
def _decoder(game: str) -> json.Decoder[Any]:
    return json.Decoder(snapshot_type(game) | _RoomFrame | RefusalFrame | DoneFrame | BeatFrame)
