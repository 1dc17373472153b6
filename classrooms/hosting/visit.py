"""One student's browser in a room, whatever transport it uses."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from classrooms.hosting.plan import Plan
from classrooms.hosting.presence import Presence
from classrooms.models import Claim, ClassSession
from games.live.clock import now
from games.live.feed import Feed
from games.live.protocol import MoveFrame, encode
from games.live.table import LiveTable
from games.rules.entry import Move
from games.rules.refusals import Refusal

Standing = Literal[
    "asking", "late", "denied", "replaced", "removed", "signed_out", "lobby", "sat_out", "seated", "kept", "ended"
]

_NOT_ADMITTED: dict[str, Standing] = {
    Claim.Status.WAITING: "asking",
    Claim.Status.DENIED: "denied",
    Claim.Status.REPLACED: "replaced",
    Claim.Status.LEFT: "signed_out",
    Claim.Status.REMOVED: "removed",
}


class Place(Struct):
    table: int
    number: int
    names: list[str]  # by seat
    avatars: list[str]  # by seat
    computers: list[int]  # the seats of computer players
    practice: bool


class Teaching(Struct):
    prompt: str
    target_words: tuple[str, ...]


class RoomFrame(Struct, tag="room"):
    """What a student sees of the session around their table."""

    standing: Standing
    name: str
    avatar: str
    game: str
    started: bool
    joined: int  # how many are in, while the lobby lasts
    crowd: list[str]  # their avatars, in order of arrival
    outage: bool
    sound: str  # the teacher's setting for the class
    place: Place | None
    heartbeat: int
    teaching: Teaching | None  # only for a child who has a table


class Visit:
    def __init__(self, claim_id: int, presence: Presence) -> None:
        self.feed = Feed()
        self._claim_id = claim_id
        self._presence = presence
        self._student: int | None = None  # only while admitted
        self._table: LiveTable | None = None
        self._seat = 0
        self._shown = b""

    def beat(self) -> None:
        if self._student:
            self._presence.heard[self._student] = now()

    async def submit(self, frame: MoveFrame[Move]) -> bool:
        """False if the move had been made already."""
        table, seat = self.place_at(frame.table)
        return await table.submit(seat, frame.move, frame.step, frame.id) is not None

    def place_at(self, table_id: int) -> tuple[LiveTable, int]:
        if self._table is None or self._table.id != table_id:
            raise Refusal("not_seated")
        return self._table, self._seat

    async def follow(self, plan: Plan, tables: Mapping[int, LiveTable]) -> None:
        claim = plan.claims.get(self._claim_id)
        self._student = claim.student_id if claim and claim.status == Claim.Status.ADMITTED else None
        place = plan.place_shown_to(self._student or 0)
        shown = encode(self._frame(plan, claim, place[0] if place else None))
        if shown != self._shown:
            self._shown = shown
            self.feed.put("room", shown)
        table = tables[place[0]] if place else None
        if table is not self._table:
            self.stand_up()
            if table and place:
                await table.subscribe(self.feed, place[1])
                self._table, self._seat = table, place[1]

    async def catch_up(self) -> None:
        if self._table:
            await self._table.catch_up()

    def stand_up(self) -> None:
        if self._table:
            self._table.unsubscribe(self.feed)
            self._table = None

    def _frame(self, plan: Plan, claim: Claim | None, table_id: int | None) -> RoomFrame:
        session = plan.session
        started = session.status != ClassSession.Status.LOBBY
        return RoomFrame(
            standing="seated" if table_id in plan.practices else _standing(session, claim, table_id is not None),
            name=plan.names[claim.student_id] if claim else "",
            avatar=plan.avatars[claim.student_id] if claim else "",
            game=session.game,
            started=started,
            joined=0 if started else len(plan.admitted),
            crowd=[] if started else plan.crowd,
            outage=session.paused_by_outage,
            sound=session.sound,
            place=_place(plan, table_id) if table_id else None,
            heartbeat=self._presence.timings.heartbeat,
            teaching=Teaching(session.prompt, plan.house.targets.entries) if table_id in plan.tables else None,
        )


def _place(plan: Plan, table_id: int) -> Place:
    return Place(
        table=table_id,
        number=plan.every_table[table_id].number,
        names=plan.seat_names(table_id),
        avatars=plan.seat_avatars(table_id),
        computers=[*plan.every_table[table_id].computers],
        practice=table_id in plan.practices,
    )


def _standing(session: ClassSession, claim: Claim | None, seated: bool) -> Standing:
    if not session.is_open:
        return "kept" if session.ending == ClassSession.Ending.KEEP and seated else "ended"
    if claim is None:
        return "signed_out"
    if claim.status == Claim.Status.WAITING and claim.reason == Claim.Reason.LATE:
        return "late"
    if claim.status != Claim.Status.ADMITTED:
        return _NOT_ADMITTED[claim.status]
    if claim.sat_out:
        return "sat_out"
    return "seated" if seated and session.status == ClassSession.Status.PLAYING else "lobby"
