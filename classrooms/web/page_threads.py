"""Under ASGI, Django gives each request a new thread, and with it a new and cold database connection."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from asgiref.sync import ThreadSensitiveContext
from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from django.db import connections

MOST_KEPT = 8


@dataclass(frozen=True)
class PageThreads:
    """ASGI middleware. A request still has a thread to itself, but takes the last one that was used if it is free."""

    pages: ASGI3Application
    _free: list[ThreadPoolExecutor] = field(default_factory=list)

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        thread = self._free.pop() if self._free else ThreadPoolExecutor(1, "page")
        async with ThreadSensitiveContext(executor=thread):
            await self.pages(scope, receive, send)
        if len(self._free) < MOST_KEPT:
            self._free.append(thread)
        else:  # or it would last, with its database connection, until a full collection of garbage
            thread.submit(connections.close_all)
            thread.shutdown(wait=False)
