"""The teacher's live view: one snapshot of the whole session."""

import asyncio
from typing import Literal

from msgspec import Raw, Struct

from classrooms.hosting.harm_flags import OpenFlag
from classrooms.hosting.plan import Plan, milliseconds
from classrooms.hosting.room import Room
from classrooms.models import Claim
from games.live.clock import now
from games.live.feed import Feed
from games.live.protocol import encode

SECONDS_BETWEEN_SNAPSHOTS = 0.25


class StudentLine(Struct):
    id: int
    name: str
    status: Literal["absent", "connected", "silent", "sat_out"]
    silent_since: int | None
    seated: bool


class Request(Struct):
    """A second browser asks for a name that is taken."""

    claim: int
    student: int


class TableLine(Struct):
    id: int
    number: int
    students: list[int | None]  # by seat
    view: Raw  # a TeacherView


class ConsoleFrame(Struct, tag="console"):
    now: int
    status: str
    bell: int | None
    paused_at: int | None
    outage: bool
    ending: str
    students: list[StudentLine]
    requests: list[Request]
    harm_flags: list[OpenFlag]
    tables: list[TableLine]
    heartbeat: int


async def watch(room: Room, feed: Feed) -> None:
    """Put a snapshot in the feed whenever the session has changed, until cancelled."""
    shown = None
    while True:
        at = now()
        connected = [student for student in room.plan.admitted if room.presence.is_connected(student, at)]
        current = room.version, connected, [table.state.seq for table in room.tables.values()]
        if current != shown:
            shown = current
            feed.put("console", encode(await _snapshot(room, at)))
        await asyncio.sleep(SECONDS_BETWEEN_SNAPSHOTS)


async def _snapshot(room: Room, at: int) -> ConsoleFrame:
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
        students=[_student_line(room, plan, student, at) for student in plan.names],
        requests=[Request(claim.pk, claim.student_id) for claim in waiting],
        harm_flags=plan.harm_flags,
        tables=[
            TableLine(table_id, table.number, table.students, await live.teacher_view())
            for table_id, table in plan.tables.items()
            if (live := room.tables.get(table_id))
        ],
        heartbeat=room.presence.timings.heartbeat,
    )


def _student_line(room: Room, plan: Plan, student: int, at: int) -> StudentLine:
    line = StudentLine(student, plan.names[student], "absent", silent_since=None, seated=student in plan.places)
    if student not in plan.admitted:
        return line
    if plan.admitted[student].sat_out:
        line.status = "sat_out"
    elif room.presence.is_connected(student, at):
        line.status = "connected"
    else:
        line.status, line.silent_since = "silent", room.presence.heard.get(student)
    return line
