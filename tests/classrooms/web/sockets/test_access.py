import pytest
from websockets.exceptions import InvalidStatus

from classrooms.simulation.pages import Browser, StudentBrowser, TeacherBrowser
from games.live.protocol import NOT_ALLOWED
from tests.support.servers import EMAIL, PASSWORD
from tests.support.sockets import Lesson, Line


def assert_turned_away(browser, path):
    line = Line(browser, path)
    assert line.until(lambda line: line.close_code) == NOT_ALLOWED
    assert line.frames == []


def test_a_play_socket_is_for_the_sessions_own_students(server):
    with Lesson(server) as lesson, Lesson(server) as next_door:
        path = lesson.join(lesson.roster[0]).path
        for outsider in (Browser(server.url), server.teacher, next_door.join(next_door.roster[0]).browser):
            assert_turned_away(outsider, path)


def test_a_console_socket_is_for_the_classrooms_own_teacher(server):
    colleague = TeacherBrowser(server.url)
    invitation = server.manage("invite_teacher", f"--url={server.url}").strip()
    colleague.sign_up(invitation, "colleague@school.example", "another made-up password")
    with Lesson(server) as lesson:
        for outsider in (Browser(server.url), lesson.join(lesson.roster[0]).browser, colleague):
            assert_turned_away(outsider, lesson.console.path)
        assert_turned_away(server.teacher, f"/sockets/console/{10**30}/")


def test_another_sites_page_cannot_open_a_socket(server):
    with Lesson(server) as lesson, pytest.raises(InvalidStatus, match="403"):
        Line(server.teacher, lesson.console.path, origin="http://elsewhere.example")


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
        left_open.socket.send('{"type":"command","id":"a","command":{"type":"finish","ending":"now"}}')
        assert left_open.until(lambda line: line.close_code) == NOT_ALLOWED
        assert StudentBrowser(server.url).names(lesson.session.code)


def test_an_unknown_socket_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        Line(server.teacher, "/sockets/nope/")
