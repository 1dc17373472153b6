"""A robot that notes all that it was told, for the audit."""

from contextlib import suppress
from hashlib import blake2b
from typing import Any

from msgspec import Raw, Struct, field, json

from classrooms.simulation.pages import PageError
from classrooms.simulation.socket_player import SocketPlayer

RESEND_AFTER = 2_000  # as in a browser


class Sighting(Struct, frozen=True, array_like=True):
    table: int
    seq: int
    seat: int
    digest: str


class Testimony(Struct):
    """Moves are named by their table, seat and id."""

    acknowledged: set[tuple[int, int, str]] = field(default_factory=set)
    sightings: set[Sighting] = field(default_factory=set)


class _Frame(Struct):
    type: str
    id: Any = None
    table: Raw = Raw()
    you: Raw = Raw()


def digest(table_view: Any, seat_view: Any, ack: str) -> str:
    return blake2b(json.encode([table_view, seat_view, ack]), digest_size=8).hexdigest()


class Witness(SocketPlayer):
    def __init__(self, testimony: Testimony, *args: Any) -> None:
        super().__init__(*args)
        self._testimony = testimony

    async def run(self) -> None:
        """It never gives up, however long a restart takes. The trial notices a table that is stuck."""
        while not self._done:
            with suppress(PageError):
                await super().run()

    def _next_frame(self) -> bytes:
        frame = super()._next_frame()
        if self._in_flight:
            self._resend_at = min(self._resend_at, self._now() + RESEND_AFTER)
        return frame

    def _receive(self, data: bytes) -> None:
        super()._receive(data)
        frame = json.decode(data, type=_Frame)
        if not (shown := self.snapshot):
            return
        if frame.type == "table":
            seen = digest(frame.table, frame.you, shown.ack)
            self._testimony.sightings.add(Sighting(shown.id, shown.seq, shown.you.seat, seen))
        if move_id := {"table": shown.ack, "done": frame.id}.get(frame.type):
            self._testimony.acknowledged.add((shown.id, shown.you.seat, move_id))
        if frame.type == "done" and self._in_flight and self._in_flight.id == frame.id:
            self._in_flight = None
            self._player.accepted(self._now())
