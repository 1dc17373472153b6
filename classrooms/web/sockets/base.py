"""What the student's and the teacher's sockets share."""

from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any, ClassVar

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from msgspec import Struct

from classrooms.web.allowance import Allowance
from classrooms.web.shortcuts import QuickSocket
from games.live import protocol
from games.live.background import spawn
from games.live.clock import now
from games.live.feed import Feed
from games.rules.refusals import Refusal

SERVER_ERROR = 1011
TRY_AGAIN_LATER = 1013
BURST_SECONDS = 3
MOST_SOCKETS_A_SIGN_IN = 10  # tabs, and sockets that a dropped network has left half open

SignIn = tuple[object, ...]

_entering: set["SessionConsumer"] = set()
_sockets: dict[SignIn, int] = {}


class SessionConsumer(AsyncWebsocketConsumer):
    """Sends a feed's snapshots, and answers each frame with a refusal or whatever `answer` returns."""

    cookie: ClassVar[str | None]  # the one that says who is asking
    rates_a_line: ClassVar[int] = 1
    requests_a_line: ClassVar[int] = 16  # at once; a browser's abandoned polls also wait out their time

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Stock Channels starts a task and hops to a thread for every frame, and gives each socket a channel of its
        # own. That costs more than a move does, and tables reach their local sockets directly.
        self.scope, self.base_send, self._send = scope, send, send
        self._admitted, self._is_busy = True, True
        self._socket: QuickSocket | None = scope.get("state", {}).get("socket")  # only `toutilix serve` has one
        rate = settings.FRAMES_PER_SECOND * (1 if scope["type"] == "websocket" else self.rates_a_line)
        self.allowance = Allowance(rate, rate * BURST_SECONDS)
        with suppress(StopConsumer):
            async with AsyncExitStack() as self.until_closed:
                while True:
                    message, self._is_busy = await receive(), True
                    await self.dispatch(message)
                    self._is_busy = False

    @classmethod
    def sign_in(cls, scope: Any) -> SignIn:
        return cls, *scope["url_route"]["kwargs"].values(), scope["cookies"].get(cls.cookie)

    @property
    def session_id(self) -> int:
        return int(self.scope["url_route"]["kwargs"]["session_id"])

    async def dispatch(self, message: Any) -> None:
        if message["type"] == "websocket.receive":
            if (reply := await self.reply_to(message.get("text") or message.get("bytes") or "")) is not None:
                await self.send(protocol.encode(reply).decode())
        elif message["type"] == "websocket.connect":
            await self.accept()
            await self._let_in()
        else:
            raise StopConsumer

    async def _let_in(self) -> None:
        if len(_entering) >= settings.MOST_STRANGERS:
            await self.turn_away(TRY_AGAIN_LATER)
            return
        _entering.add(self)
        try:
            entered = await self.enter()
        finally:
            _entering.remove(self)
        if not entered:
            await self.turn_away()
        elif self.cookie and self.scope["type"] == "websocket":
            await self._count_socket()

    async def _count_socket(self) -> None:
        sign_in = self.sign_in(self.scope)
        if _sockets.get(sign_in, 0) >= MOST_SOCKETS_A_SIGN_IN:
            await self.turn_away(TRY_AGAIN_LATER)
            return
        _sockets[sign_in] = _sockets.get(sign_in, 0) + 1
        self.until_closed.callback(_forget_socket, sign_in)
        if self._socket:
            self._socket.vouch()
            self._socket.answer_beat = self._answer_beat_at_once
            self.until_closed.callback(setattr, self._socket, "answer_beat", None)  # or they would form a cycle

    def _answer_beat_at_once(self) -> bytes | None:
        """A beat never overtakes a move, because it tells a table that this browser has said all it had to say."""
        if self._is_busy or not (self._admitted and self.allowance.spend()):
            return None
        return protocol.encode(self.answer_beat())

    def answer_beat(self) -> protocol.BeatFrame:
        return protocol.BeatFrame(now())

    async def turn_away(self, code: int = protocol.NOT_ALLOWED) -> None:
        if self._admitted:
            self._admitted = False
            await self.close(code)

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
        feed.send_now = self._socket.send_now if self._socket else None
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
        if not self.allowance.spend():
            raise Refusal("too_fast")


def _forget_socket(sign_in: SignIn) -> None:
    if others := _sockets.pop(sign_in) - 1:
        _sockets[sign_in] = others
