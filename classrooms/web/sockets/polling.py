"""A socket's address also takes POSTs: a frame to be answered, or nothing, to wait for snapshots."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs

from django.db import Error as DatabaseError
from msgspec import Raw, Struct

from classrooms.web.sockets.base import SessionConsumer
from classrooms.web.sockets.lines import Crowded, line_for
from classrooms.web.sockets.origins import is_from_our_page
from games.live import protocol
from games.live.clock import now
from games.rules.refusals import Reason, Refusal

LARGEST_BODY = 4 * protocol.LARGEST_FRAME  # a character takes up to four bytes
SECONDS_FOR_A_BODY = 10
_HEADERS = [
    (b"content-type", b"application/json"),
    (b"cache-control", b"no-store, no-transform"),
    (b"allow", b"POST"),
]


class Answer(Struct, omit_defaults=True):
    now: int
    frames: list[Raw]
    seen: str = ""
    closed: int | None = None  # not a status, since a web filter has a 403 of its own


class Unanswerable(Exception):
    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


@dataclass(frozen=True)
class OverHttp:
    """An ASGI application. It stays clear of Django's middleware, which would give each waiting poll a thread."""

    consumer: type[SessionConsumer]

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            _check_sender(scope)
            status, body = HTTPStatus.OK, protocol.encode(await self._answer(scope, await _read_body(receive)))
        except Unanswerable as error:
            status, body = error.status, protocol.encode({"error": error.status.phrase})
        headers = [*_HEADERS, (b"content-length", b"%d" % len(body))]
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            headers.append((b"connection", b"close"))
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _answer(self, scope: dict[str, Any], frame: str | bytes) -> Answer:
        line = line_for(self.consumer, scope)
        seen = parse_qs(scope["query_string"].decode("latin-1")).get("seen", [""])[0]
        frames: list[Raw] = []
        try:
            async with line.request():
                if not line.close_code:
                    seen, frames = ("", await line.submit(seen, frame)) if frame else await line.poll(seen)
        except Crowded:
            raise Unanswerable(HTTPStatus.TOO_MANY_REQUESTS) from None
        except Refusal as refusal:
            return _refuse(frame, refusal.reason, HTTPStatus.TOO_MANY_REQUESTS)
        except DatabaseError:
            return _refuse(frame, "not_saved", HTTPStatus.SERVICE_UNAVAILABLE)
        return Answer(now(), [], closed=line.close_code) if line.close_code else Answer(now(), frames, seen)


def _refuse(frame: str | bytes, reason: Reason, status_for_a_poll: HTTPStatus) -> Answer:
    if not frame:
        raise Unanswerable(status_for_a_poll)
    return Answer(now(), [Raw(protocol.encode(protocol.refusal_of(frame, reason)))])


def _check_sender(scope: dict[str, Any]) -> None:
    """The sockets' own test of the origin. Nor can another site's form or script send JSON without our consent."""
    headers = dict(scope["headers"])
    if scope["method"] != "POST":
        raise Unanswerable(HTTPStatus.METHOD_NOT_ALLOWED)
    if not is_from_our_page(scope):
        raise Unanswerable(HTTPStatus.FORBIDDEN)
    if headers.get(b"content-type", b"").partition(b";")[0] != b"application/json":
        raise Unanswerable(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)


async def _read_body(receive: Any) -> str | bytes:
    """Stops once it is too big for a frame, which the consumer then refuses."""
    body, more = b"", True
    try:
        async with asyncio.timeout(SECONDS_FOR_A_BODY):
            while more and len(body) <= LARGEST_BODY:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise Unanswerable(HTTPStatus.BAD_REQUEST)
                body, more = body + message.get("body", b""), message.get("more_body", False)
    except TimeoutError:
        raise Unanswerable(HTTPStatus.REQUEST_TIMEOUT) from None
    with suppress(UnicodeError):
        return body.decode()
    return body
