from msgspec import Struct

from classrooms.hosting import harm_watch
from classrooms.hosting.building import building
from classrooms.hosting.practice import PracticeFrame, want_practice
from classrooms.hosting.visit import Visit
from classrooms.signin import lapses
from classrooms.signin.students import COOKIE, claim_in
from classrooms.web.allowance import changes_by
from classrooms.web.sockets.base import SessionConsumer
from games.live import protocol
from games.live.background import spawn
from games.live.database import in_database
from games.live.protocol import Beat, BeatFrame, DoneFrame
from games.rules.refusals import Refusal


class PlayConsumer(SessionConsumer):
    """A student's socket. It belongs to the class session, and follows the student from lobby to table."""

    cookie = COOKIE

    async def enter(self) -> bool:
        claim = await in_database(claim_in, self.scope["cookies"])
        if claim is None or claim.session_id != self.session_id:
            return False
        room = await self.until_closed.enter_async_context(building().room(claim.session_id, claim.session.version))
        self._room = room
        self._decoder = protocol.player_decoder(claim.session.game, PracticeFrame)
        self._claim_id, self._student_id = claim.pk, claim.student_id
        self._visit = Visit(claim.pk, room.presence)
        self.until_closed.callback(room.see_out, self._visit)
        await room.welcome(self._visit)
        self._visit.beat()
        self.run_until_closed(self.relay(self._visit.feed))
        self.until_closed.enter_context(lapses.watching(claim.pk, lambda: spawn(self.turn_away())))
        return True

    async def catch_up(self) -> None:
        await self._room.refresh()
        await self._visit.catch_up()

    def answer_beat(self) -> BeatFrame:
        self._visit.beat()
        return super().answer_beat()

    async def answer(self, frame: str | bytes) -> Struct | None:
        self._visit.beat()
        request = protocol.decode(self._decoder, frame)
        if isinstance(request, Beat):
            return self.answer_beat()
        if isinstance(request, PracticeFrame):
            if not changes_by(self._student_id).spend():
                raise Refusal("too_fast")
            await self._room.change(want_practice, self._claim_id, request.wanted)
            return DoneFrame(request.id)
        await harm_watch.screen(self._room, *self._visit.place_at(request.table), request.move)
        return None if await self._visit.submit(request) else DoneFrame(request.id)
