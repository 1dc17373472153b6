"""Clocks, absence and outages, on a server whose clocks are short."""

import pytest

from tests.support.servers import NO_WAITS, running_server
from tests.support.sockets import Lesson

NO_CLOCK = 0


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The server overlooks a stall shorter than `STALL`, so one must neither pass for a silence nor hide an outage."""
    timings = NO_WAITS | {"word": 1500, "heartbeat": 400, "silence": 2600, "outage": 2200, "away": 4800}
    with running_server(tmp_path_factory.mktemp("server"), timings=timings) as running:
        yield running


def test_both_03_a_clock_runs_out_on_the_server(server):
    with Lesson(server, students=4, pace=1) as lesson:
        opener = lesson.seat(3)[0]
        deadline = next(frame["you"]["clock"]["end"] for frame in opener.frames if frame["type"] == "table")
        opener.until(lambda child: child.table["play"]["writer"] is None)
        assert opener.latest["table"]["now"] >= deadline


def test_both_04_a_silent_player_is_away_and_comes_back_to_the_same_cards(server):
    with Lesson(server, pace=NO_CLOCK) as lesson:
        opener, other, _ = lesson.seat()
        hand = opener.you["play"]["hand"]
        opener.close()
        other.until(lambda child: child.table["seats"][0] == "away" and child.table["play"]["writer"] is None)
        word = other.play_word()

        opener.connect()
        opener.until(lambda child: child.table["seats"][0] == "playing")
        assert (opener.you["seat"], opener.you["play"]["hand"], opener.story) == (0, hand, [word])


def test_both_04_a_table_of_one_pauses_itself_and_the_teacher_is_told(server):
    with Lesson(server, students=2, pace=NO_CLOCK) as lesson:
        opener, other = lesson.seat()
        other.silent = True
        lesson.console.until(lambda console: [t for t in console.view["tables"] if t["view"]["table"]["frozen"]])
        opener.until(lambda child: child.table["frozen"] == "too_few")
        other.silent = False
        opener.until(lambda child: child.table["frozen"] is None)


def test_both_04_an_outage_pauses_the_session_and_times_nobody_out(server):
    with Lesson(server, students=5, pace=1) as lesson:
        opener, second, witness, fourth = lesson.seat(4, silent=True)
        witness.silent = fourth.silent = False
        opener.close()
        second.close()
        witness.until(lambda child: child.latest["room"]["outage"] and child.table["frozen"] == "paused")

        opener.connect()
        second.connect()
        witness.until(lambda child: child.table["frozen"] is None)
        views = [frame["table"] for frame in witness.frames if frame["type"] == "table"]
        paused = [view["frozen"] for view in views].index("paused")
        assert {view["play"]["writer"] for view in views[: paused + 1]} == {0}


def test_closed_lids_at_a_paused_table_are_no_outage_and_no_absence(server):
    with Lesson(server, students=6, table_size=3, pace=NO_CLOCK) as lesson:
        *paused, leaver, witness, _ = lesson.seat()
        assert lesson.console.command("pause_table", table=paused[0].table_id, paused=True) == "done"
        for child in (*paused[1:], leaver):
            child.silent = True
        witness.until(lambda child: child.table["seats"][0] == "away")  # nobody is marked away in an outage
        assert not any(frame.get("outage") for frame in witness.frames)
        assert paused[0].table["seats"] == ["playing"] * 3


def test_the_teachers_pause_does_not_end_with_an_outage(server):
    with Lesson(server, students=4, pace=NO_CLOCK) as lesson:
        children = lesson.seat()
        for child in children:
            child.silent = True
        lesson.console.until(lambda console: console.view["outage"])
        assert lesson.console.command("pause") == "done"
        lesson.console.until(lambda console: {line["status"] for line in console.view["students"]} == {"silent"})
        for child in children:
            child.silent = False
        lesson.console.until(lambda console: {line["status"] for line in console.view["students"]} == {"connected"})
        assert lesson.console.view["paused_at"]
        assert not lesson.console.view["outage"]


def test_both_04_the_last_one_back_from_a_long_outage_keeps_their_turn(server):
    with Lesson(server, students=4, pace=NO_CLOCK) as lesson, Lesson(server, pace=NO_CLOCK) as next_door:
        children, (leaver, stopwatch, _) = lesson.seat(), next_door.seat()
        for child in children:
            child.silent = True
        children[1].until(lambda child: child.table["frozen"] == "paused")
        leaver.silent = True
        stopwatch.until(lambda child: child.table["seats"][0] == "away")

        for child in children[1:]:
            child.silent = False
        view = children[1].until(lambda child: child.table["frozen"] is None and child.table)
        assert (view["seats"], view["play"]["writer"]) == (["playing"] * 4, 0)


def test_an_outage_is_not_ended_by_students_who_are_not_playing(server):
    with Lesson(server, students=8, table_size=8, pace=NO_CLOCK) as lesson:
        children = lesson.seat()
        for child in children[4:]:
            lesson.console.command("sit_out", student=child.student, out=True)
        children[0].silent = children[1].silent = True
        children[2].until(lambda child: child.latest["room"]["outage"])
        lesson.console.until(lambda console: sum(line["status"] == "silent" for line in console.view["students"]) == 2)
        children[3].silent = True
        lesson.console.until(lambda console: sum(line["status"] == "silent" for line in console.view["students"]) == 3)
        assert children[2].latest["room"]["outage"]
        assert children[2].table["seats"][:2] == ["playing", "playing"]
