"""A task that is cancelled during a commit, in a room that runs in the test's own event loop."""

import asyncio
import json
import os
from contextlib import suppress

import pytest

from classrooms.hosting import claims, seating, sessions
from classrooms.hosting.room import Room
from classrooms.models import ClassSession, Teacher
from classrooms.models.roster import NO_CLOCK
from games.live.feed import Feed
from games.live.models import LogRow
from games.live.writer import LogWriter
from games.rules.refusals import Refusal
from games.rules.terms import Timings
from games.rules.wes_x_can.moves import ChooseLevel, Tap

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(bool(os.environ.get("DATABASE_URL")), reason="the room's threads would hold the database open"),
]

CHILD, COMPUTER = 0, 1


@pytest.fixture
def play(settings):
    """Runs a scene in the first round of a child and a computer player, who plays from `keep_order` on, in no time."""
    settings.TIMINGS = Timings(word=1)
    classroom = Teacher.objects.create_user("owner@school.example").classrooms.create(name="Room 12")
    session = sessions.open_session(ClassSession(classroom=classroom, game="wes-x-can", pace=NO_CLOCK))
    claims.claim_name(session.pk, classroom.students.create(first_name="Maya"))
    sessions.start(session.pk)
    seating.seat_waiting_students(session.pk, finished=(), squeeze=True, no_partner=True)

    async def run(scene):
        room, feed = Room(session.pk, LogWriter(), lambda table, entry: None, lambda version: None), Feed()
        await room.refresh()
        [table] = room.tables.values()
        await table.submit(CHILD, ChooseLevel(1), table.state.step)
        await table.subscribe(feed, COMPUTER)
        await feed.next()
        async with asyncio.timeout(20):
            await scene(room, table, feed)

    return lambda scene: asyncio.run(run(scene))


async def until_a_commit_is_under_way(table):
    seq = table.state.seq
    while table.state.seq == seq:  # noqa: ASYNC110 (no event tells of it, so look at each turn of the loop)
        await asyncio.sleep(0)


def test_a_computer_player_that_is_stopped_lets_its_commit_finish_and_be_shown(play):
    async def scene(room, table, feed):
        await room.keep_order()
        await until_a_commit_is_under_way(table)
        seq = table.state.seq
        room.close()
        assert json.loads(await feed.next())["seq"] == seq

    play(scene)


def test_a_move_that_shared_the_commit_of_a_cancelled_one_is_made_once(play):
    async def scene(room, table, feed):
        async def tap(seat):
            while True:
                with suppress(Refusal):  # not saved: the tests' database in memory refuses a read during a write
                    return await table.submit(seat, Tap((0,)), table.state.step, "tap")

        cancelled, other = (asyncio.create_task(tap(seat)) for seat in (CHILD, COMPUTER))
        await until_a_commit_is_under_way(table)
        cancelled.cancel()
        await other
        assert json.loads(await feed.next())["ack"] == "tap"

    play(scene)
    assert LogRow.objects.filter(seat=COMPUTER).count() == 1
