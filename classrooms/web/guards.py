"""Uvicorn's two protocols, with limits on what one connection may cost.

An ASGI application sees neither pings nor half-sent requests, and can only ask a client to go. These can hang up.
"""

import asyncio
from collections import OrderedDict
from typing import Any

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from classrooms.web.allowance import Allowance

LARGEST_HEAD = 64 * 1024
MOST_FROM_A_STRANGER = 16 * 1024
SLICE = 4096
FLOOD, FLOOD_SECONDS = 5, 10  # times the rate past which frames are refused, and how long a burst of that may be

_running: OrderedDict["Deadline", asyncio.TimerHandle] = OrderedDict()


class Deadline:
    """Runs while a client keeps the server waiting, and hangs up in the end.

    When too many are running, the oldest ends early. Children get in within moments, so a crowd of idle strangers
    cannot keep them out, and no address needs a limit of its own.
    """

    __slots__ = ("_transport",)

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def start(self) -> None:
        if self not in _running:
            _running[self] = asyncio.get_running_loop().call_later(settings.CLIENT_PATIENCE, self._hang_up)
            if len(_running) > settings.MOST_STRANGERS:
                next(iter(_running))._hang_up()

    def stop(self) -> None:
        if timer := _running.pop(self, None):
            timer.cancel()

    def _hang_up(self) -> None:
        self.stop()
        self._transport.abort()  # `close` would wait for the client to read what is left


class _Impatient(asyncio.Protocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._to_speak, self._to_read = Deadline(transport), Deadline(transport)
        self._to_speak.start()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._to_read.start()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._to_read.stop()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_deadlines()

    def _stop_deadlines(self) -> None:
        self._to_speak.stop()
        self._to_read.stop()


class GuardedHttp(_Impatient, HttpToolsProtocol):
    _head: int | None = 0  # bytes so far, or None once the body has begun
    _deaf = False

    def data_received(self, data: bytes) -> None:
        if self._deaf:
            return
        self._to_speak.start()
        if self._head is not None:
            self._head += len(data)
        super().data_received(data)
        if (self._head or 0) > LARGEST_HEAD:
            self.transport.abort()

    def on_message_begin(self) -> None:
        if self.pipeline:  # uvicorn would queue requests without end, though no browser sends them ahead
            self._deaf, self.cycle.keep_alive = True, False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head = None
        if not self._deaf:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head = None
        if not self._deaf:
            super().on_body(body)

    def on_chunk_complete(self) -> None:
        self._head = 0  # trailers may follow, which uvicorn keeps as headers

    def on_message_complete(self) -> None:
        self._head = 0
        if self.cycle and not self.cycle.response_complete:
            self._to_speak.stop()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        if self.transport.get_write_buffer_size():
            self._to_speak.start()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_deadlines()  # the socket's own protocol takes over
        super().handle_websocket_upgrade()


class GuardedSocket(_Impatient, WebSocketsSansIOProtocol):
    """A socket is a stranger's until its consumer, which finds it in the scope's state, vouches for it."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        rate = FLOOD * settings.FRAMES_PER_SECOND
        self._allowance = Allowance(rate, rate * FLOOD_SECONDS)
        self._on_trust: int | None = None  # the bytes that a stranger may still send

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        self._on_trust = MOST_FROM_A_STRANGER
        if not self.close_sent:
            self.scope["state"]["socket"] = self

    def vouch(self) -> None:
        self._on_trust = None
        self._to_speak.stop()

    def data_received(self, data: bytes) -> None:
        """In slices, since one read can hold 40,000 tiny frames."""
        if self._on_trust is not None:
            self._on_trust -= len(data)
            if self._on_trust < 0:
                self.transport.abort()
        for start in range(0, len(data), SLICE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + SLICE])

    def handle_events(self) -> None:
        if self._allowance.spend(len(self.conn.events) or 1):
            super().handle_events()
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # A closed socket waits for a full collection of garbage, and megabytes of a half-sent message must not.
        self.frames.clear()
        self.conn.events.clear()
        self.conn.reader.discard()
        self.conn.parser.close()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if not self.disconnected:
            self._to_speak.start()
