import asyncio

from msgspec import Struct, json

from classrooms.web.sockets.base import SessionConsumer
from games.live import protocol
from games.live.feed import Feed
from games.live.protocol import Beat

LONGEST_CHECK_SECONDS = 30
_DECODER = json.Decoder(Beat)


class CheckFrame(Struct, tag="check"):
    pass


class CheckConsumer(SessionConsumer):
    """For the connection check page. Anyone may enter, so it reads nothing and answers only heartbeats."""

    cookie = None
    rates_a_line, requests_a_line = 25, 4_000  # a whole school may check at once

    async def enter(self) -> bool:
        feed = Feed()
        feed.put("check", protocol.encode(CheckFrame()))
        self.run_until_closed(self.relay(feed))
        if self.scope["type"] == "websocket":  # over HTTP, all visitors share one consumer
            self.run_until_closed(self._close_soon())
        return True

    async def answer(self, frame: str | bytes) -> Struct | None:
        protocol.decode(_DECODER, frame)
        return self.answer_beat()

    async def _close_soon(self) -> None:
        await asyncio.sleep(LONGEST_CHECK_SECONDS)
        await self.turn_away()
