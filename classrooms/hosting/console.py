"""The teacher's live view: one snapshot of the whole session."""

import asyncio
from collections.abc import Iterable
from typing import Literal

from msgspec import Raw, Struct

from classrooms.hosting.allowing import allowable
from classrooms.hosting.door import Door, door_of
from classrooms.hosting.harm_flags import OpenFlag
from classrooms.hosting.plan import Plan, TablePlan, milliseconds
from classrooms.hosting.room import Room
from classrooms.hosting.seating_plan import kept_apart
from classrooms.hosting.separating import Apart
from classrooms.hosting.sessions import fewest_to_start
from classrooms.models import Claim
from games.live.clock import now
from games.live.database import in_database
from games.live.feed import Feed
from games.live.protocol import encode
from games.live.table import LiveTable

FEWEST_SECONDS_BETWEEN = 0.25
MOST_LOOKS_A_SECOND = 480  # of all consoles together, so that in a crowded process the children's moves come first

Silent = dict[int, int | None]

_watching: set[Feed] = set()


class StudentLine(Struct):
    id: int
    name: str
    status: Literal["absent", "connected", "silent", "sat_out"]
    silent_since: int | None
    table: int | None
    avoid: list[int]  # the tables that seat someone whom the student is kept apart from


class Request(Struct):
    """A browser waits for the teacher to let it in."""

    claim: int
    student: int
    reason: str


class TableLine(Struct):
    id: int
    number: int
    students: list[int | None]  # by seat
    computers: dict[int, str]  # their names, by seat
    paused: bool
    allowable: list[int]  # the notices whose blocked word the teacher can allow
    view: Raw  # a TeacherView


class ConsoleFrame(Struct, tag="console"):
    now: int
    status: str
    bell: int | None
    paused_at: int | None
    outage: bool
    ending: str
    sound: str
    ideas: bool
    students: Raw  # a list of StudentLine
    requests: list[Request]
    door: Door
    harm_flags: list[OpenFlag]
    tables: list[Raw]  # each a TableLine
    practices: list[Raw]  # only those with a notice for the teacher
    fewest: int  # how many must join before the start
    teaches: bool  # false for a substitute
    heartbeat: int


async def watch(room: Room, feed: Feed, teaches: bool) -> None:
    """Put a snapshot in the feed whenever the session has changed, until cancelled."""
    _watching.add(feed)
    try:
        await _draw_forever(room, feed, teaches)
    finally:
        _watching.remove(feed)


def seconds_between_snapshots() -> float:
    return max(FEWEST_SECONDS_BETWEEN, len(_watching) / MOST_LOOKS_A_SECOND)


async def _draw_forever(room: Room, feed: Feed, teaches: bool) -> None:
    drawing = None
    while True:
        if drawing is None or drawing.version != room.version:
            version, plan = room.version, room.plan
            apart = await in_database(kept_apart, plan.session.classroom) if teaches else {}
            drawing = _Drawing(room, version, plan, apart, teaches)
        if frame := await drawing.redraw():
            feed.put("console", frame)
        await asyncio.sleep(seconds_between_snapshots())


class _Drawing:
    """The snapshots of one version of a session. Only the students and tables that have changed are encoded again."""

    def __init__(self, room: Room, version: int, plan: Plan, apart: Apart, teaches: bool) -> None:
        self.version = version
        self._room, self._plan, self._apart = room, plan, apart
        self._frame = _empty_frame(plan, teaches, room.presence.timings.heartbeat)
        self._silent: Silent | None = None
        self._lines: dict[int, tuple[int, Raw | None]] = {}  # by table, each after its `seq`

    async def redraw(self) -> bytes | None:
        """None if nothing has changed."""
        plan, frame, lines = self._plan, self._frame, self._lines
        changed = [
            live
            for table_id in plan.every_table
            if (live := self._room.tables.get(table_id))
            and (table_id not in lines or lines[table_id][0] != live.state.seq)
        ]
        silent = self._room.presence.silent(plan.admitted, now())
        if silent != self._silent:
            self._silent = silent
            frame.students = Raw(encode([_student_line(plan, student, silent, self._apart) for student in plan.names]))
        elif not changed:
            return None
        for live in changed:
            line = await _table_line(plan.every_table[live.id], live, frame.teaches)
            is_shown = live.id in plan.tables or live.state.notices
            lines[live.id] = live.state.seq, Raw(encode(line)) if is_shown else None
        frame.now, frame.tables, frame.practices = now(), self._shown(plan.tables), self._shown(plan.practices)
        return encode(frame)

    def _shown(self, tables: Iterable[int]) -> list[Raw]:
        return [line for table in tables if table in self._lines and (line := self._lines[table][1])]


def _empty_frame(plan: Plan, teaches: bool, heartbeat: int) -> ConsoleFrame:
    session = plan.session
    waiting = [claim for claim in plan.claims.values() if claim.status == Claim.Status.WAITING]
    return ConsoleFrame(
        now=0,
        status=session.status,
        bell=milliseconds(session.bell),
        paused_at=milliseconds(session.paused_at),
        outage=session.paused_by_outage,
        ending=session.ending,
        sound=session.sound,
        ideas=not session.ideas_off,
        students=Raw(),
        requests=[Request(claim.pk, claim.student_id, claim.reason) for claim in waiting],
        door=door_of(plan),
        harm_flags=[flag for flag in plan.harm_flags if teaches or not flag.seen_by_substitute],
        tables=[],
        practices=[],
        fewest=fewest_to_start(session),
        teaches=teaches,
        heartbeat=heartbeat,
    )


async def _table_line(table: TablePlan, live: LiveTable, teaches: bool) -> TableLine:
    view, paused = await live.teacher_view(), table.direct.directions.table_paused
    may_allow = [*allowable(live)] if teaches else []
    return TableLine(live.id, table.number, table.students, table.computers, paused, may_allow, view)


def _student_line(plan: Plan, student: int, silent: Silent, apart: Apart) -> StudentLine:
    table = plan.places[student][0] if student in plan.places else None
    avoid = sorted({plan.places[other][0] for other in apart.get(student, ()) if other in plan.places})
    line = StudentLine(student, plan.names[student], "absent", silent_since=None, table=table, avoid=avoid)
    if student not in plan.admitted:
        return line
    if plan.admitted[student].sat_out:
        line.status = "sat_out"
    elif student not in silent:
        line.status = "connected"
    else:
        line.status, line.silent_since = "silent", silent[student]
    return line
