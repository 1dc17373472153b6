"""Where WebSockets are blocked, the server holds the socket's consumer open on the browser's behalf."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from hashlib import blake2b
from typing import Any

from msgspec import Raw, json

from classrooms.web.sockets.base import SERVER_ERROR, SessionConsumer, SignIn
from games.live import protocol
from games.live.background import spawn

HOLD_SECONDS = 8  # well within any proxy's patience, and soon enough for a browser to notice a poll that was lost
IDLE_SECONDS = 20
SLOW_DOWN_SECONDS = 0.25
GOING_AWAY = 1001
# Two processes draw the same view at different moments, and only one may know of another seat's private move.
_INCIDENTAL = ("now", "seq")
_FIELDS = json.Decoder(dict[str, Raw])

_lines: dict[SignIn, "Line"] = {}


class Crowded(Exception):
    pass


class Line:
    """One browser's consumer, and its newest snapshot of each type.

    A line is only a cache. The browser says what it has `seen`, in marks made from the snapshots' content, so an
    answer may be lost, two tabs may share a line, and any process may open another at any time.
    """

    def __init__(self, consumer: SessionConsumer, scope: dict[str, Any]) -> None:
        self.close_code: int | None = None
        self._consumer = consumer
        self._snapshots: dict[bytes, tuple[str, Raw]] = {}  # by type: the mark and the frame
        self._given: deque[str] = deque([""], maxlen=4)
        self._entered = asyncio.Event()
        self._changed = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        self._used_at = asyncio.get_running_loop().time()
        self._connecting = True
        self._requests = 0
        self.serving = spawn(self._serve(scope))

    @asynccontextmanager
    async def request(self) -> AsyncIterator[None]:
        """A client that is too fast is made to wait, since it would answer a refusal with another request."""
        if self._requests >= self._consumer.requests_a_line:
            raise Crowded
        self._requests += 1
        try:
            self._used_at = asyncio.get_running_loop().time()
            await self._entered.wait()
            if self._consumer.allowance.is_spent:
                await asyncio.sleep(SLOW_DOWN_SECONDS)
            yield
        finally:
            self._requests -= 1

    async def poll(self, seen: str) -> tuple[str, list[Raw]]:
        """Wait for snapshots that the browser lacks. Also returns what it will then have seen."""
        self._consumer.spend_allowance()
        await self._catch_up_with(seen)
        with suppress(TimeoutError):
            async with asyncio.timeout(HOLD_SECONDS):
                while not (self.close_code or self._unseen(seen)):
                    await self._changed.wait()
        if not (unseen := self._unseen(seen)):
            return seen, []
        self._given.append(self._marks())
        return self._given[-1], unseen

    async def submit(self, seen: str, frame: str | bytes) -> list[Raw]:
        async with self._one_at_a_time:
            await self._catch_up_with(seen)
            reply = await self._consumer.reply_to(frame)
        return [] if reply is None else [Raw(protocol.encode(reply))]

    def close(self, code: int) -> None:
        self.close_code = self.close_code or code
        self._entered.set()
        self._announce()

    async def _catch_up_with(self, seen: str) -> None:
        """Another process may have shown the browser something that this one has not heard of yet."""
        if seen not in self._given and seen != self._marks():
            self._consumer.spend_allowance()
            await self._consumer.catch_up()
            await asyncio.sleep(0)  # the consumer relays what it found

    def _marks(self) -> str:
        return ".".join(sorted(mark for mark, _ in self._snapshots.values()))

    def _unseen(self, seen: str) -> list[Raw]:
        return [frame for mark, frame in self._snapshots.values() if mark not in seen]

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _serve(self, scope: dict[str, Any]) -> None:
        try:
            await self._consumer(scope, self._receive, self._send)
        finally:
            self.close(SERVER_ERROR)

    async def _receive(self) -> dict[str, Any]:
        """What an ASGI server would tell the consumer: that the browser has come, and later that it has gone."""
        if self._connecting:
            self._connecting = False
            return {"type": "websocket.connect"}
        self._entered.set()
        while not self.close_code:
            if (left := self._used_at + IDLE_SECONDS - asyncio.get_running_loop().time()) <= 0:
                self.close(GOING_AWAY)
                break
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._changed.wait()
        return {"type": "websocket.disconnect"}

    async def _send(self, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.close":
            self.close(message["code"])
        elif message["type"] == "websocket.send":
            fields = _FIELDS.decode(message["text"])
            content = protocol.encode([value for name, value in fields.items() if name not in _INCIDENTAL])
            self._snapshots[bytes(fields["type"])] = blake2b(content, digest_size=8).hexdigest(), Raw(message["text"])
            self._announce()


def line_for(consumer: type[SessionConsumer], scope: dict[str, Any]) -> Line:
    key = consumer.sign_in(scope)
    if key not in _lines or _lines[key].close_code:
        line = _lines[key] = Line(consumer(), scope)
        line.serving.add_done_callback(lambda _: _lines.get(key) is line and _lines.pop(key))
    return _lines[key]


def close_all() -> None:
    """Answer the waiting polls, so that a server which is stopping need not wait for them."""
    for line in _lines.values():
        line.close(GOING_AWAY)
