"""The teacher's live view: one snapshot of the whole session."""

import asyncio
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

SECONDS_BETWEEN_SNAPSHOTS = 0.25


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
    students: list[StudentLine]
    requests: list[Request]
    door: Door
    harm_flags: list[OpenFlag]
    tables: list[TableLine]
    practices: list[TableLine]  # only those with a notice for the teacher
    fewest: int  # how many must join before the start
    teaches: bool  # false for a substitute
    heartbeat: int


async def watch(room: Room, feed: Feed, teaches: bool) -> None:
    """Put a snapshot in the feed whenever the session has changed, until cancelled."""
    shown = None
    version, apart = 0, dict[int, set[int]]()
    while True:
        if version != room.version:
            version = room.version
            apart = await in_database(kept_apart, room.plan.session.classroom) if teaches else {}
        at = now()
        connected = [student for student in room.plan.admitted if room.presence.is_connected(student, at)]
        current = version, connected, [table.state.seq for table in room.tables.values()]
        if current != shown:
            shown = current
            feed.put("console", encode(await _snapshot(room, at, apart, teaches)))
        await asyncio.sleep(SECONDS_BETWEEN_SNAPSHOTS)


async def _snapshot(room: Room, at: int, apart: Apart, teaches: bool) -> ConsoleFrame:
    plan = room.plan
    session = plan.session
    waiting = [claim for claim in plan.claims.values() if claim.status == Claim.Status.WAITING]
    return ConsoleFrame(
        now=at,
        status=session.status,
        bell=milliseconds(session.bell),
        paused_at=milliseconds(session.paused_at),
        outage=session.paused_by_outage,
        ending=session.ending,
        sound=session.sound,
        ideas=not session.ideas_off,
        students=[_student_line(room, plan, student, at, apart) for student in plan.names],
        requests=[Request(claim.pk, claim.student_id, claim.reason) for claim in waiting],
        door=door_of(plan),
        harm_flags=[flag for flag in plan.harm_flags if teaches or not flag.seen_by_substitute],
        tables=[
            await _table_line(table, live, teaches)
            for table_id, table in plan.tables.items()
            if (live := room.tables.get(table_id))
        ],
        practices=[
            await _table_line(table, live, teaches)
            for table_id, table in plan.practices.items()
            if (live := room.tables.get(table_id)) and live.state.notices
        ],
        fewest=fewest_to_start(session),
        teaches=teaches,
        heartbeat=room.presence.timings.heartbeat,
    )


async def _table_line(table: TablePlan, live: LiveTable, teaches: bool) -> TableLine:
    view, paused = await live.teacher_view(), table.direct.directions.table_paused
    may_allow = [*allowable(live)] if teaches else []
    return TableLine(live.id, table.number, table.students, table.computers, paused, may_allow, view)


def _student_line(room: Room, plan: Plan, student: int, at: int, apart: Apart) -> StudentLine:
    table = plan.places[student][0] if student in plan.places else None
    avoid = sorted({plan.places[other][0] for other in apart.get(student, ()) if other in plan.places})
    line = StudentLine(student, plan.names[student], "absent", silent_since=None, table=table, avoid=avoid)
    if student not in plan.admitted:
        return line
    if plan.admitted[student].sat_out:
        line.status = "sat_out"
    elif room.presence.is_connected(student, at):
        line.status = "connected"
    else:
        line.status, line.silent_since = "silent", room.presence.heard.get(student)
    return line
