import asyncio

from django.conf import settings
from msgspec import Struct

from classrooms.hosting import commands, console, harm_flags
from classrooms.hosting.building import building
from classrooms.signin.access import Right, sessions_of, teacher_in
from classrooms.signin.grounds import doubts
from classrooms.signin.passes import Substitute
from classrooms.web.sockets.base import SessionConsumer
from games.live import protocol
from games.live.database import in_database
from games.live.feed import Feed
from games.live.protocol import Beat, DoneFrame
from games.rules.refusals import Refusal


class ConsoleConsumer(SessionConsumer):
    """The teacher's socket. It closes when they sign out or lose the right to run the session."""

    cookie = settings.SESSION_COOKIE_NAME

    async def enter(self) -> bool:
        if not await in_database(self._is_allowed):
            return False
        self._room = await self.until_closed.enter_async_context(building().room(self.session_id))
        feed = Feed()
        self.run_until_closed(console.watch(self._room, feed, self._teaches))
        self.run_until_closed(self.relay(feed))
        self.run_until_closed(self._close_on_sign_out())
        return True

    async def catch_up(self) -> None:
        await self._room.refresh()
        for table in list(self._room.tables.values()):
            await table.catch_up()
        await asyncio.sleep(console.seconds_between_snapshots())  # until the next one is drawn

    async def answer(self, frame: str | bytes) -> Struct | None:
        request = protocol.decode(commands.DECODER, frame)
        if isinstance(request, Beat):
            return self.answer_beat()
        if not await in_database(self._is_allowed):
            await self.turn_away()
            return None
        if isinstance(request.command, commands.AllowWord) and not self._teaches:
            raise Refusal("not_now")
        if isinstance(request.command, commands.Acknowledge) and not self._teaches:
            await self._room.change(harm_flags.mark_seen_by_substitute, request.command.flags)
        else:
            await request.run(self._room)
        return DoneFrame(request.id)

    async def _close_on_sign_out(self) -> None:
        async for _ in doubts(self.scope["cookies"][self.cookie], self.session_id, always=not self._teaches):
            if not await in_database(self._is_allowed):
                await self.turn_away()

    def _is_allowed(self) -> bool:
        asker = teacher_in(self.scope["cookies"])
        self._teaches = not isinstance(asker, Substitute)
        return sessions_of(asker, Right.RUN).filter(pk=self.session_id).exists()
