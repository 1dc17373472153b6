"""No move that anyone saw is lost, and no move that was not stored is seen."""

import json
import os
import signal
import sqlite3
from contextlib import closing, suppress
from threading import Thread

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from games.live.clock import now
from tests.support.polling import Poller
from tests.support.servers import DATABASE, NO_WAITS, new_server, running_server
from tests.support.sockets import Lesson

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the one that other modules share, because these tests kill it."""
    with running_server(tmp_path_factory.mktemp("recovery"), frames_per_second=10**6) as running:
        yield running


def restart(server, lesson):
    server.stop(signal.SIGKILL)
    for child in lesson.children:
        child.close()
    last_seen = [child.latest["table"] for child in lesson.children]
    server.start()
    for child in lesson.children:
        child.connect()
        child.until(lambda child: child.seq)
    return last_seen


def test_a_killed_server_resumes_with_the_same_cards_and_a_fresh_clock(server):
    with Lesson(server) as lesson:
        opener, second, third = lesson.seat()
        word = opener.play_word()
        second.until(lambda child: child.story)
        second.move("take_floor", card=second.letter())
        draw = third.frame("draw")
        assert third.exchange(draw) == "moved"
        clock = second.you["clock"]
        without_sockets = Poller(third.browser, third.path)
        without_sockets.poll()
        for child in lesson.children:
            child.until(lambda child: child.seq == third.seq)

        for child, before in zip(lesson.children, restart(server, lesson), strict=True):
            assert (child.table, child.you["play"]["hand"]) == (before["table"], before["you"]["play"]["hand"])
        assert second.you["clock"]["start"] > clock["start"]
        assert third.exchange(draw) == without_sockets.send(draw) == "done"
        assert [word, second.play_word()] == second.story
        without_sockets.until("table", lambda frame: len(frame["table"]["play"]["story"]) == 2)


def test_a_kill_among_moves_in_flight_loses_none_that_was_seen(server):
    def fidget(child, frames):
        with suppress(ConnectionClosed):
            for frame in frames:
                child.socket.send(json.dumps(frame))

    with Lesson(server, 8, table_size=2) as lesson:
        openers = lesson.seat()[::2]
        for child in openers:
            pairs = [(child.frame("put_back"), child.frame("take_floor", card=child.letter())) for _ in range(2000)]
            Thread(target=fidget, args=(child, [frame for pair in pairs for frame in pair]), daemon=True).start()
        for child in openers:
            child.until(lambda child: child.seq > 50)

        for child, before in zip(lesson.children, restart(server, lesson), strict=True):
            assert child.seq > before["seq"]  # the log's last move, and then the restart of the clocks


@pytest.fixture(scope="module")
def brisk_server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("brisk"), timings=NO_WAITS | {"word": 2000}) as running:
        yield running


@pytest.mark.skipif(bool(os.environ.get("DATABASE_URL")), reason="locks the embedded database")
def test_a_clock_that_ran_while_its_move_waited_for_the_database_starts_again(brisk_server):
    with Lesson(brisk_server, pace=1) as lesson, closing(sqlite3.connect(brisk_server.data / DATABASE)) as database:
        opener, second, _ = lesson.seat()
        skip = {"type": "skip", "step": opener.table["step"], "seat": 0}
        lesson.console.command("at_table", table=opener.table_id, move=skip)  # unless the clock was quicker
        second.until(lambda child: child.table["play"]["writer"] is None)
        frame = second.frame("take_floor", card=second.letter())
        database.execute("BEGIN IMMEDIATE")
        second.socket.send(json.dumps(frame))
        with suppress(psutil.TimeoutExpired):
            psutil.Process(brisk_server.process.pid).wait(2.5)
        database.rollback()

        def with_time_left(child):
            shown = (seen for seen in child.frames if seen.get("ack") == frame["id"] and seen["you"]["clock"])
            return next((seen for seen in shown if seen["now"] < seen["you"]["clock"]["end"]), None)

        assert second.until(with_time_left)["you"]["play"]["card"] == frame["move"]["card"]


def test_both_03_a_stalled_server_restarts_its_clocks_before_any_runs_out(brisk_server):
    server = brisk_server
    with Lesson(server, students=4, pace=1) as lesson:
        opener = lesson.seat(3, silent=True)[0]
        clock = opener.you["clock"]
        server.process.send_signal(signal.SIGSTOP)
        with suppress(psutil.TimeoutExpired):
            psutil.Process(server.process.pid).wait(4.5)
        opener.silent, woken_at = False, now()
        server.process.send_signal(signal.SIGCONT)

        def since_the_stall(child):
            return [frame for frame in child.frames if frame["type"] == "table" and frame["now"] >= woken_at]

        first = opener.until(since_the_stall)[0]
        assert first["table"]["play"]["writer"] == 0
        assert first["you"]["clock"]["start"] > clock["end"]


@pytest.mark.skipif(bool(os.environ.get("DATABASE_URL")), reason="limits the size of the embedded database's files")
def test_a_move_that_cannot_be_stored_is_refused_and_shown_to_nobody(server):
    with Lesson(server) as lesson:
        opener, child, _ = lesson.seat()
        process, draw = psutil.Process(server.process.pid), child.frame("draw")
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        assert child.exchange(draw) == "not_saved"
        process.rlimit(psutil.RLIMIT_FSIZE, limits)

        assert {frame["table"]["play"]["draw_pile"] for frame in opener.frames if frame["type"] == "table"} == {84}
        assert child.exchange(draw) == "moved"
        assert len(child.you["play"]["hand"]) == 6


@pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="the embedded server is a single process")
def test_a_table_spread_over_two_processes_stays_one_table(tmp_path):
    with (
        running_server(tmp_path) as server,
        new_server(tmp_path, server.storage, options=["--web-only"]) as other,
        Lesson(server) as lesson,
    ):
        opener, here, there = lesson.seat()
        there.close()
        there.connect(other.url)
        word = opener.play_word()
        there.until(lambda child: child.story == [word])

        for child in [here, there] * 5:
            child.socket.send(json.dumps(child.frame("draw")))
        for child in (opener, here, there):
            child.until(lambda child: child.table["play"]["hand_sizes"] == [5, 10, 10])
        assert lesson.console.command("pause") == "done"
        there.until(lambda child: child.table["frozen"] == "paused")
