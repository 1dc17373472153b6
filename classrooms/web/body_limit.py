"""Django writes a large request to a temporary file before any view sees it. A class list must not reach the disk."""

from dataclasses import dataclass
from http import HTTPStatus

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGIReceiveEvent, ASGISendCallable, Scope
from django.conf import settings

from classrooms.roster.limits import FILE_TOO_LARGE


@dataclass(frozen=True)
class BodyLimit:
    """ASGI middleware. It refuses a request as soon as it outgrows memory, and tells Django that the client left."""

    pages: ASGI3Application

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        size = 0

        async def within_limit() -> ASGIReceiveEvent:
            nonlocal size
            message = await receive()
            if message["type"] == "http.request":
                size += len(message.get("body", b""))
                if size > settings.FILE_UPLOAD_MAX_MEMORY_SIZE:
                    await _refuse(send)
                    return {"type": "http.disconnect"}
            return message

        await self.pages(scope, within_limit, send)


async def _refuse(send: ASGISendCallable) -> None:
    status, headers = HTTPStatus.REQUEST_ENTITY_TOO_LARGE, [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": status, "headers": headers, "trailers": False})
    await send({"type": "http.response.body", "body": FILE_TOO_LARGE.encode(), "more_body": False})
