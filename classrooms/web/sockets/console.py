import asyncio

from msgspec import Struct

from classrooms.hosting import commands, console
from classrooms.hosting.building import building
from classrooms.signin.access import classrooms_of, teacher_in
from classrooms.web.sockets.base import SessionConsumer
from games.live import protocol
from games.live.clock import now
from games.live.database import in_database
from games.live.feed import Feed
from games.live.protocol import Beat, BeatFrame, DoneFrame

SECONDS_BETWEEN_CHECKS = 10


class ConsoleConsumer(SessionConsumer):
    """The teacher's socket. It closes when the teacher signs out."""

    async def enter(self) -> bool:
        if not await in_database(self._is_allowed):
            return False
        self._room = await self.until_closed.enter_async_context(building().room(self.session_id))
        feed = Feed()
        self.run_until_closed(console.watch(self._room, feed))
        self.run_until_closed(self.relay(feed))
        self.run_until_closed(self._close_on_sign_out())
        return True

    async def answer(self, frame: str | bytes) -> Struct | None:
        request = protocol.decode(commands.DECODER, frame)
        if isinstance(request, Beat):
            return BeatFrame(now())
        if not await in_database(self._is_allowed):
            await self.turn_away()
            return None
        await request.command.run(self._room)
        return DoneFrame(request.id)

    async def _close_on_sign_out(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
            if not await in_database(self._is_allowed):
                await self.turn_away()

    def _is_allowed(self) -> bool:
        return classrooms_of(teacher_in(self.scope["cookies"])).filter(sessions__pk=self.session_id).exists()
