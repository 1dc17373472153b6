"""A student's browser on a network that blocks WebSockets."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx
from msgspec import Raw, Struct, json

from classrooms.simulation.pages import OpenSession, StudentBrowser


class _Answer(Struct):
    frames: list[Raw]
    seen: str = ""
    closed: int | None = None


class _Line:
    """Looks like a socket: one poll is always waiting, and frames go one at a time."""

    def __init__(self, http: httpx.AsyncClient, path: str) -> None:
        self._http, self._path, self._seen = http, path, ""
        self._received: asyncio.Queue[bytes | ConnectionError] = asyncio.Queue()

    async def send(self, frame: bytes, text: bool) -> None:
        await self._post(frame)

    async def recv(self, decode: bool) -> bytes:
        if isinstance(received := await self._received.get(), ConnectionError):
            raise received
        return received

    async def poll(self) -> None:
        try:
            while True:
                self._seen = (await self._post(b"")).seen
        except ConnectionError as error:
            self._received.put_nowait(error)

    async def _post(self, body: bytes) -> _Answer:
        try:
            response = await self._http.post(self._path, params={"seen": self._seen}, content=body)
            answer = json.decode(response.raise_for_status().content, type=_Answer)
        except httpx.HTTPError as error:
            raise ConnectionError from error
        if answer.closed:
            raise ConnectionError
        for frame in answer.frames:
            self._received.put_nowait(bytes(frame))
        return answer


class PollingBrowser(StudentBrowser):
    @asynccontextmanager
    async def play(self, session: OpenSession) -> AsyncIterator[Any]:
        headers = {"Origin": self.url, "Content-Type": "application/json"}
        options = {"base_url": self.url, "headers": headers, "cookies": self.http.cookies, "timeout": 12}
        async with httpx.AsyncClient(**options, verify=False) as http:
            line = _Line(http, f"/sockets/play/{session.id}/")
            polling = asyncio.create_task(line.poll())
            try:
                yield line
            finally:
                polling.cancel()
