"""The same class at the same pace, by WebSocket and by the HTTP fallback."""

import asyncio

import httpx
from msgspec import Raw, Struct, json

from bench.figures import Figure
from bench.lessons import PATIENCE, Lessons
from bench.product import Site
from bench.tables import Seat
from bench.usage import Load

PACE = 28  # moves a second: ten times a class's own, so that moves outweigh what an idle server does


class _Answer(Struct):
    frames: list[Raw]
    seen: str = ""


class PollingSeat(Seat):
    _seen = ""

    async def listen(self) -> None:
        headers = {"Origin": self.browser.url, "Content-Type": "application/json"}
        async with httpx.AsyncClient(
            base_url=self.browser.url,
            cookies=self.browser.http.cookies,
            headers=headers,
            timeout=PATIENCE,
            verify=False,
        ) as self._http:
            while True:
                self._seen = (await self._post(b"")).seen

    async def send(self, frame: bytes) -> None:
        await self._post(frame)

    async def _post(self, frame: bytes) -> _Answer:
        page = await self._http.post(f"/sockets/play/{self.session.id}/?seen={self._seen}", content=frame)
        answer = json.decode(page.raise_for_status().content, type=_Answer)
        for received in answer.frames:
            self.receive(received)
        return answer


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
