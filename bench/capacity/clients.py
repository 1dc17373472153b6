"""Browsers that cost almost nothing: callbacks on picows, with no task or queue for a socket."""

import asyncio
from collections.abc import Callable
from functools import cache
from time import monotonic
from typing import Any

from msgspec import json
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from bench.capacity.pace import Pace
from games.live.clock import now
from games.live.protocol import Beat, MoveFrame, RefusalFrame, encode
from games.robots.player import Player
from games.robots.wire import Snapshot, snapshot_type

THINK = 0.4  # the wait for the pace makes up the rest
_BEAT = encode(Beat())
_RESUME = encode({"type": "command", "id": "resume", "command": {"type": "resume"}})
_NEVER = float("inf")


class Browser(WSListener):
    def __init__(self, path: str, cookie: str) -> None:
        self.closed_at = _NEVER
        self._path, self._cookie = path, cookie
        self._shown = asyncio.get_running_loop().create_future()

    async def open(self, port: int) -> None:
        """Returns once it has something to show."""
        headers = {"Cookie": self._cookie, "Origin": f"http://127.0.0.1:{port}"}
        address = f"ws://127.0.0.1:{port}{self._path}"
        self._socket, _ = await ws_connect(
            lambda: self, address, extra_headers=headers, websocket_handshake_timeout=None, use_aiofastnet=False
        )
        await self._shown
        if self.closed_at < _NEVER:
            raise RuntimeError(f"The server closed {self._path}")

    def beat(self) -> None:
        self._send(_BEAT)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._socket = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self._receive(frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            transport.disconnect()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.closed_at = monotonic()
        self._show()

    def _receive(self, data: bytes) -> None:
        raise NotImplementedError

    def _show(self) -> None:
        if not self._shown.done():
            self._shown.set_result(None)

    def _send(self, frame: bytes) -> None:
        if self.closed_at == _NEVER:
            self._socket.send(WSMsgType.TEXT, frame)


class Console(Browser):
    """It takes every snapshot off the wire, and reads none."""

    def __init__(self, session: int, cookie: str) -> None:
        super().__init__(f"/sockets/console/{session}/", cookie)
        self.snapshots = 0

    def resume(self) -> None:
        self._send(_RESUME)

    def _receive(self, data: bytes) -> None:
        self.snapshots += data.startswith(b'{"type":"console"')
        self._show()


class Child(Browser):
    """A robot that notes when it sent each move and saw each snapshot. It never reconnects."""

    def __init__(self, session: int, cookie: str, player: Player, pace: Pace) -> None:
        super().__init__(f"/sockets/play/{session}/", cookie)
        self.snapshot: Snapshot[Any, Any]
        self.sent: dict[str, float] = {}  # by move id, leaving out those refused
        self.refused: list[float] = []
        self.seen: list[tuple[int, float]] = []  # `seq` and time
        self._player, self._pace = player, pace
        self._decode = _snapshots(player.game).decode
        self._in_flight = ""
        self._thinking, self._clock = _Timer(), _Timer()

    def _receive(self, data: bytes) -> None:
        if data.startswith(b'{"type":"table"'):
            self._see(monotonic(), self._decode(data))
        elif data.startswith(b'{"type":"refusal"') and json.decode(data, type=RefusalFrame).id == self._in_flight:
            self.refused.append(self.sent.pop(self._in_flight))
            self._in_flight = ""
            self._pace.refund()
            self._player.refused(now())
            self._think()

    def _see(self, at: float, snapshot: Snapshot[Any, Any]) -> None:
        self.snapshot, you = snapshot, snapshot.you
        self.seen.append((snapshot.seq, at))
        self._show()
        self._player.see(snapshot.table, you, snapshot.now)
        if self._in_flight and snapshot.ack == self._in_flight:
            self._in_flight = ""
            self._player.accepted(snapshot.now)
        self._clock.set(you.clock.end if you.awaited and you.clock else None, self.beat)
        self._think()

    def _think(self) -> None:
        if self._thinking.due != self._player.due:
            self._pace.ready.pop(self._move, None)
            self._thinking.set(self._player.due, self._queue)

    def _queue(self) -> None:
        self._pace.ready[self._move] = None

    def _move(self) -> None:
        self._in_flight = f"move-{len(self.sent) + len(self.refused)}"
        frame = MoveFrame(self._in_flight, self.snapshot.id, self.snapshot.table.step, self._player.take())
        self._think()
        self.sent[self._in_flight] = monotonic()
        self._send(encode(frame))


class _Timer:
    def __init__(self) -> None:
        self.due: int | None = None
        self._handle: asyncio.TimerHandle | None = None

    def set(self, due: int | None, ring: Callable[[], None]) -> None:
        if due == self.due:
            return
        if self._handle:
            self._handle.cancel()
        self.due = due
        if due is not None:
            self._handle = asyncio.get_running_loop().call_later((due + 2 - now()) / 1000, ring)


@cache
def _snapshots(game: str) -> json.Decoder[Snapshot[Any, Any]]:
    return json.Decoder(snapshot_type(game))
