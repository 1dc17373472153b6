from classrooms.signin.lapses import lapse_of
from classrooms.web.sockets.play import PlayConsumer


class ClaimedPlayConsumer(PlayConsumer):
    """A student's socket that closes once its cookie would no longer open it."""

    async def enter(self) -> bool:
        if entered := await super().enter():
            self.run_until_closed(self._close_on_lapse())
        return entered

    async def _close_on_lapse(self) -> None:
        await lapse_of(self._claim_id)
        await self.turn_away()
