"""Django writes a large request to a temporary file before any view sees it. A class list must not reach the disk."""

from dataclasses import dataclass
from http import HTTPStatus

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGIReceiveEvent, ASGISendCallable, Scope
from django.conf import settings

from classrooms.roster.limits import FILE_TOO_LARGE, MEGABYTE

MOST_HELD = 100 * MEGABYTE  # by all the requests under way
ALWAYS_ROOM_FOR = 16 * 1024  # so that uploads cannot crowd out a child who is signing in
BUSY = "The server is busy with other uploads. Try again in a minute."


@dataclass
class BodyLimit:
    """ASGI middleware. It refuses a request as soon as it outgrows memory, and tells Django that the client left."""

    pages: ASGI3Application
    _held: int = 0

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        size = 0

        async def within_limit() -> ASGIReceiveEvent:
            nonlocal size
            message = await receive()
            if message["type"] == "http.request":
                size += (more := len(message.get("body", b"")))
                self._held += more
                if size > settings.FILE_UPLOAD_MAX_MEMORY_SIZE:
                    return await _refuse(send, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, FILE_TOO_LARGE)
                if size > ALWAYS_ROOM_FOR and self._held > MOST_HELD:
                    return await _refuse(send, HTTPStatus.SERVICE_UNAVAILABLE, BUSY)
            return message

        try:
            await self.pages(scope, within_limit, send)
        finally:
            self._held -= size


async def _refuse(send: ASGISendCallable, status: HTTPStatus, reason: str) -> ASGIReceiveEvent:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": status, "headers": headers, "trailers": False})
    await send({"type": "http.response.body", "body": reason.encode(), "more_body": False})
    return {"type": "http.disconnect"}
