from typing import Any

from django.http import Http404
from msgspec import Struct

from classrooms.hosting import commands, console
from classrooms.hosting.building import building
from classrooms.signin.access import access_session
from classrooms.web.sockets.base import SessionConsumer
from games.live import protocol
from games.live.database import in_database
from games.live.feed import Feed
from games.live.protocol import Beat, DoneFrame


class ConsoleConsumer(SessionConsumer):
    """The teacher's socket."""

    async def enter(self) -> bool:
        session_id = self.scope["url_route"]["kwargs"]["session_id"]
        user: Any = self.scope["user"]
        try:
            await in_database(access_session, user, session_id)
        except Http404:
            return False
        self._room = await self.until_closed.enter_async_context(building().room(session_id))
        feed = Feed()
        self.run_until_closed(console.watch(self._room, feed))
        self.run_until_closed(self.relay(feed))
        return True

    async def answer(self, frame: str | bytes) -> Struct:
        request = protocol.decode(commands.DECODER, frame)
        if isinstance(request, Beat):
            return request
        await request.command.run(self._room)
        return DoneFrame(request.id)
