"""What the student's and the teacher's sockets share."""

import time
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any, ClassVar

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from msgspec import Struct

from games.live import protocol
from games.live.background import spawn
from games.live.feed import Feed
from games.rules.refusals import Refusal

SERVER_ERROR = 1011
BURST_SECONDS = 3


class SessionConsumer(AsyncWebsocketConsumer):
    """Sends a feed's snapshots, and answers each frame with a refusal or whatever `answer` returns."""

    cookie: ClassVar[str | None]  # the one that says who is asking

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Stock Channels starts a task and hops to a thread for every frame, and gives each socket a channel of its
        # own. That costs more than a move does, and tables reach their local sockets directly.
        self.scope, self.base_send, self._send = scope, send, send
        self._admitted = True
        self._allowance = float(settings.FRAMES_PER_SECOND * BURST_SECONDS)
        self._rate, self._counted_at = settings.FRAMES_PER_SECOND, time.monotonic()
        with suppress(StopConsumer):
            async with AsyncExitStack() as self.until_closed:
                while True:
                    await self.dispatch(await receive())

    @property
    def session_id(self) -> int:
        return int(self.scope["url_route"]["kwargs"]["session_id"])

    async def dispatch(self, message: Any) -> None:
        if message["type"] == "websocket.receive":
            if (reply := await self.reply_to(message.get("text") or message.get("bytes") or "")) is not None:
                await self.send(protocol.encode(reply).decode())
        elif message["type"] == "websocket.connect":
            await self.accept()
            if not await self.enter():
                await self.turn_away()
        else:
            raise StopConsumer

    async def turn_away(self) -> None:
        if self._admitted:
            self._admitted = False
            await self.close(protocol.NOT_ALLOWED)

    async def enter(self) -> bool:
        raise NotImplementedError

    async def answer(self, frame: str | bytes) -> Struct | None:
        raise NotImplementedError

    async def catch_up(self) -> None:
        """Read what other processes have stored, without waiting for news of it."""

    def run_until_closed(self, work: Coroutine[Any, Any, None]) -> None:
        """If the work fails the socket closes, so that the browser reconnects instead of showing a frozen screen."""
        task = spawn(work)
        task.add_done_callback(lambda _: not task.cancelled() and task.exception() and spawn(self.close(SERVER_ERROR)))
        self.until_closed.callback(task.cancel)

    async def relay(self, feed: Feed) -> None:
        with suppress(OSError):  # the browser has gone; the disconnect message follows
            while (frame := await feed.next()) and self._admitted:
                await self._send({"type": "websocket.send", "text": frame.decode()})

    async def reply_to(self, frame: str | bytes) -> Struct | None:
        if not self._admitted:
            return None
        try:
            self.spend_allowance()
            return await self.answer(frame)
        except Refusal as refusal:
            return protocol.refusal_of(frame, refusal.reason)
        except DatabaseError:
            return protocol.refusal_of(frame, "not_saved")

    def spend_allowance(self) -> None:
        at = time.monotonic()
        self._allowance = min(self._allowance + (at - self._counted_at) * self._rate, self._rate * BURST_SECONDS)
        self._counted_at = at
        if self._allowance < 1:
            raise Refusal("too_fast")
        self._allowance -= 1
