"""The same class at the same pace, by WebSocket and by the HTTP fallback."""

import asyncio
import re
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

from msgspec import Raw, Struct, json

from bench.figures import Figure
from bench.lessons import Lessons
from bench.product import Site
from bench.tables import Seat
from bench.usage import Load

PACE = 28  # moves a second: ten times a class's own, so that moves outweigh what an idle server does

_LENGTH = re.compile(rb"content-length: (\d+)")


class _Answer(Struct):
    frames: list[Raw]
    seen: str = ""


class PollingSeat(Seat):
    """It writes its own requests, since httpx takes longer over one than the server does."""

    _seen = ""

    async def listen(self) -> None:
        self._address = urlsplit(self.browser.url)
        cookies = "; ".join(f"{name}={value}" for name, value in self.browser.http.cookies.items())
        self._headers = (
            f"Host: {self._address.netloc}\r\nOrigin: {self.browser.url}\r\nCookie: {cookies}\r\n"
            "Content-Type: application/json"
        )
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        try:
            while True:
                self._seen = (await self._post(b"")).seen
        finally:
            for _, writer in self._idle:
                writer.close()

    async def send(self, frame: bytes) -> None:
        await self._post(frame)

    async def _post(self, frame: bytes) -> _Answer:
        """Like a browser, it tries again if the server has closed a connection that was idle."""
        body = None
        while self._idle and body is None:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                body = await self._exchange(*self._idle.pop(), frame)
        if body is None:
            reader, writer = await asyncio.open_connection(self._address.hostname, self._address.port)
            body = await self._exchange(reader, writer, frame)
        answer = json.decode(body, type=_Answer)
        for received in answer.frames:
            self.receive(received)
        return answer

    async def _exchange(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, frame: bytes) -> bytes:
        request = f"POST /sockets/play/{self.session.id}/?seen={self._seen} HTTP/1.1"
        with ExitStack() as on_failure:
            on_failure.callback(writer.close)
            if reader.at_eof():
                raise ConnectionResetError
            writer.write(f"{request}\r\n{self._headers}\r\nContent-Length: {len(frame)}\r\n\r\n".encode() + frame)
            [length] = _LENGTH.findall(await reader.readuntil(b"\r\n\r\n"))
            body = await reader.readexactly(int(length))
            on_failure.pop_all()
        self._idle.append((reader, writer))
        return body


async def figures(site: Site, seconds: float) -> list[Figure]:
    socket, http = await _play(site, Seat, seconds), await _play(site, PollingSeat, seconds)
    return [
        Figure("socket_move_us", socket.microseconds, f"of the web process, for one class at {PACE} moves a second"),
        Figure("fallback_move_us", http.microseconds, "the same over HTTP"),
        Figure("socket_p50_ms", socket.p50_ms, f"until the table has seen a move; p99 {socket.p99_ms:.0f}"),
        Figure("fallback_p50_ms", http.p50_ms, f"the same over HTTP; p99 {http.p99_ms:.0f}"),
    ]


async def _play(site: Site, seat: type[Seat], seconds: float) -> Load:
    lessons = await Lessons(site.teacher, seat).sign_in(["story"])
    async with lessons.connected():
        await lessons.spread_out()
        async with lessons.playing(PACE):
            with site.window(lessons.tally) as window:
                await asyncio.sleep(seconds)
    await lessons.finish()
    return window.load
