from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from classrooms.simulation.pages import StudentBrowser, TeacherBrowser
from games.live.protocol import NOT_ALLOWED
from tests.support.servers import EMAIL, PASSWORD
from tests.support.sockets import Lesson, Line


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null", "http://["])
def test_another_sites_page_cannot_open_a_socket(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Line(server.teacher, "/sockets/check/", origin=origin)


def test_a_socket_of_no_session_is_turned_away(server):
    line = Line(server.teacher, f"/sockets/console/{10**30}/")
    assert (line.until(lambda line: line.close_code), line.frames) == (NOT_ALLOWED, [])


def test_a_console_cannot_reach_another_sessions_table_or_claims(server):
    with Lesson(server) as lesson, Lesson(server) as next_door:
        opener = next_door.seat()[0]
        next_door.join(opener.student)
        [request] = next_door.console.until(lambda console: console.view["requests"])
        skip = {"type": "skip", "step": opener.table["step"], "seat": 0}
        assert lesson.console.command("at_table", table=opener.table_id, move=skip) == "no_such_thing"
        assert lesson.console.command("admit", claim=request["claim"], allow=True) == "no_such_thing"
        assert lesson.console.command("sit_out", student=opener.student, out=True) == "no_such_thing"


def test_a_second_browser_sees_nothing_until_the_teacher_agrees(server):
    with Lesson(server) as lesson:
        first = lesson.seat()[1]
        second = lesson.join(first.student)
        assert second.standing == "asking"
        assert second.exchange(first.frame("draw")) == "not_seated"
        assert "table" not in second.latest

        [request] = lesson.console.until(lambda console: console.view["requests"])
        assert lesson.console.command("admit", claim=request["claim"], allow=True) == "done"
        assert second.until(lambda child: child.you) == first.you

        first.until(lambda child: child.standing == "replaced")
        assert second.move("draw") == "moved"
        assert first.move("draw") == "not_seated"
        assert first.seq == 1


def test_the_teacher_can_refuse_a_second_browser(server):
    with Lesson(server) as lesson:
        first = lesson.seat()[1]
        second = lesson.join(first.student)
        [request] = lesson.console.until(lambda console: console.view["requests"])
        lesson.console.command("admit", claim=request["claim"], allow=False)
        second.until(lambda child: child.standing == "denied")
        assert first.move("draw") == "moved"


def test_the_code_works_only_while_the_session_is_open(server):
    with Lesson(server) as lesson:
        assert lesson.console.command("finish", ending="now") == "done"
        assert StudentBrowser(server.url).names(lesson.session.code) == {}


def test_a_console_closes_once_its_teacher_signs_out(server):
    elsewhere = TeacherBrowser(server.url)
    elsewhere.sign_in(EMAIL, PASSWORD)
    with Lesson(server) as lesson:
        left_open = Line(elsewhere, lesson.console.path)
        left_open.until(lambda line: line.frames)
        elsewhere.submit("/accounts/logout/")
        with suppress(ConnectionClosed):  # the server's regular check may have come first
            left_open.socket.send('{"type":"command","id":"a","command":{"type":"finish","ending":"now"}}')
        assert left_open.until(lambda line: line.close_code) == NOT_ALLOWED
        assert StudentBrowser(server.url).names(lesson.session.code)
