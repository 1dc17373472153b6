"""The HTTP fallback does what a socket does, under the same guards."""

import asyncio
from concurrent.futures import ThreadPoolExecutor, as_completed

import httpx
import psutil
import pytest

from classrooms.simulation.pages import Browser, StudentBrowser, TeacherBrowser
from classrooms.web.sockets import lines
from classrooms.web.sockets.check import CheckConsumer
from games.live.protocol import NOT_ALLOWED
from tests.support.polling import Poller
from tests.support.servers import EMAIL, PASSWORD, new_server
from tests.support.sockets import PATIENCE, Lesson

BEAT = {"type": "beat"}


def off_the_socket(child, urls=()):
    child.close()
    poller = Poller(child.browser, child.path, urls)
    assert poller.poll() == ["room", "table"]
    return poller


def command(kind):
    return {"type": "command", "id": kind, "command": {"type": kind}}


@pytest.fixture(scope="module")
def lesson(server):
    with Lesson(server) as lesson:
        lesson.seat()
        yield lesson


def test_a_move_sent_many_times_at_once_happens_once_and_a_lost_answer_loses_nothing(server):
    with Lesson(server) as lesson, ThreadPoolExecutor() as threads:
        opener, child, _ = lesson.seat()
        poller, draw = off_the_socket(child), child.frame("draw")
        replies = list(threads.map(poller.send, [draw] * 4))
        assert (replies.count(None), replies.count("done")) == (1, 3)
        poller.post()
        assert poller.poll() == ["table"]
        assert (poller.latest["table"]["ack"], len(poller.hand)) == (draw["id"], 6)

        waiting = threads.submit(poller.until, "table", lambda frame: frame["table"]["play"]["story"])
        opener.play_word()
        waiting.result(PATIENCE)


def test_a_student_who_only_polls_is_connected_on_a_console_that_only_polls(server):
    with Lesson(server) as lesson:
        browser = StudentBrowser(server.url)
        browser.join(lesson.session.code, lesson.roster[0])
        child = Poller(browser, f"/sockets/play/{lesson.session.id}/")
        assert child.send(BEAT) == "beat"
        console = Poller(server.teacher, lesson.console.path)
        console.until("console", lambda frame: frame["students"])
        statuses = {line["id"]: line["status"] for line in console.latest["console"]["students"]}
        assert [statuses[student] for student in lesson.roster] == ["connected", "absent", "absent"]
        lesson.join(lesson.roster[1])
        assert console.send(command("start")) == "done"
        child.until("room", lambda frame: frame["standing"] == "seated")


def test_outsiders_are_turned_away_while_the_owners_lines_are_open(server, lesson):
    child, teacher = lesson.children[0].browser, server.teacher
    play, console = lesson.children[0].path, lesson.console.path
    assert [Poller(child, play).send(BEAT), Poller(teacher, console).send(BEAT)] == ["beat", "beat"]
    stranger, next_door = Browser(server.url), f"/sockets/play/{10**30}/"
    for browser, path in [(stranger, play), (teacher, play), (child, next_door), (stranger, console), (child, console)]:
        for frame in ("", command("pause")):
            answer = Poller(browser, path).post(frame).json()
            assert (answer["closed"], answer["frames"]) == (NOT_ALLOWED, [])


def test_a_console_closes_once_its_teacher_signs_out(server, lesson):
    elsewhere, left_open = TeacherBrowser(server.url), Poller(Browser(server.url), lesson.console.path)
    elsewhere.sign_in(EMAIL, PASSWORD)
    left_open.browser.http.cookies.update(elsewhere.http.cookies)
    assert left_open.poll() == ["console"]
    elsewhere.submit("/accounts/logout/")
    assert left_open.post(command("pause")).json()["closed"] == NOT_ALLOWED
    assert left_open.post().json()["closed"] == NOT_ALLOWED


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": ""}, 403),
        ({"Origin": "http://["}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_another_sites_page_can_send_nothing(server, lesson, headers, status):
    assert Poller(server.teacher, lesson.console.path).post(command("pause"), **headers).status_code == status


def test_no_answer_may_be_cached(server, lesson):
    assert server.teacher.http.get(lesson.console.path).status_code == 405
    assert "no-store" in Poller(server.teacher, lesson.console.path).post().headers["Cache-Control"]


@pytest.mark.parametrize(
    ("frame", "reason"),
    [("hello", "bad_frame"), (b"\xff\x00", "bad_frame"), ("é" * 2048, "bad_frame"), ("x" * 20_000, "too_big")],
    ids=lambda value: repr(value)[:12],
)
def test_a_frame_that_is_no_move(lesson, frame, reason):
    child = lesson.children[0]
    assert Poller(child.browser, child.path).send(frame) == reason


def test_the_connection_check_answers_anyone_and_only_heartbeats(server):
    visitor = Poller(Browser(server.url), "/sockets/check/")
    assert (visitor.poll(), visitor.latest) == (["check"], {"check": {"type": "check"}})
    assert [visitor.send(BEAT), visitor.send(command("pause"))] == ["beat", "bad_frame"]


def test_a_poll_with_no_news_ends_and_a_line_that_nobody_uses_leaves_nothing_behind(monkeypatch):
    monkeypatch.setattr(lines, "HOLD_SECONDS", 0)
    scope = {"type": "http", "url_route": {"kwargs": {}}, "cookies": {}}

    async def visit():
        line = lines.line_for(CheckConsumer, scope)
        async with line.request():
            assert not line.close_code
        while not (seen := (await line.poll(""))[0]):
            pass
        assert await line.poll(seen) == (seen, [])
        assert lines.line_for(CheckConsumer, scope) is line
        line.close(lines.GOING_AWAY)

        monkeypatch.setattr(lines, "IDLE_SECONDS", 0)
        await asyncio.gather(line.serving, lines.line_for(CheckConsumer, scope).serving)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)
        assert lines._lines == {}

    asyncio.run(visit())


@pytest.fixture(scope="module")
def servers(server):
    """With SQLite no news passes between the two, which is the worst case."""
    with new_server(server.data, server.storage, frames_per_second=5, options=["--web-only"]) as second:
        yield server, second


def test_requests_may_reach_any_process(servers):
    first, second = servers
    with Lesson(first) as lesson:
        opener, child, _ = lesson.seat()
        poller = off_the_socket(child, [second.url, first.url])
        opener.play_word()
        assert poller.poll() == ["table"]
        seen = poller.seen
        draw = child.frame("draw") | {"step": poller.latest["table"]["table"]["step"]}
        assert [poller.send(draw), poller.send(draw)] == [None, "done"]
        marks = set()
        for _ in servers:
            poller.seen = seen
            assert (poller.poll(), len(poller.hand)) == (["table"], 6)
            marks.add(poller.seen)
        assert len(marks) == 1  # or polls would bounce between the two, and never wait


def test_waiting_polls_hold_no_thread_and_a_flood_is_refused(servers):
    first, server = servers
    with Lesson(first) as lesson, ThreadPoolExecutor(40) as threads:
        child, process = lesson.join(lesson.roster[0]), psutil.Process(server.process.pid)
        poller = Poller(child.browser, child.path, [server.url])
        poller.poll()
        threads_before = process.num_threads()
        polls = [threads.submit(poller.post) for _ in range(40)]
        refused = next(poll.result() for poll in as_completed(polls) if poll.result().status_code != 200)
        assert (refused.status_code, refused.headers["connection"]) == (429, "close")
        assert process.num_threads() <= threads_before + 2  # the two that all live tables share
        server.stop()
    answers = [poll.result() for poll in polls if not isinstance(poll.exception(), httpx.TransportError)]
    assert {answer.status_code for answer in answers} == {200, 429}
