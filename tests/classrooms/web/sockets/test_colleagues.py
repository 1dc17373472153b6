"""Co-teachers, coaches and substitutes at the console's socket."""

import json
import re
import secrets
from contextlib import closing
from datetime import UTC, datetime

from classrooms.simulation.pages import Browser, TeacherBrowser
from games.live.protocol import NOT_ALLOWED
from tests.support.sockets import Console, Lesson, Line


def colleague_in(lesson, role):
    fields = {"role": role, "classrooms": lesson.classroom}
    page = lesson.server.teacher.submit(f"/classrooms/{lesson.classroom}/colleagues/invite/", **fields)
    colleague = TeacherBrowser(lesson.server.url)
    email = f"{secrets.token_hex(4)}@school.example"
    colleague.sign_up(re.search(r"/welcome/[\w-]+/", page.text)[0], email, "another made-up password")
    return colleague


def substitute_in(lesson):
    page = lesson.server.teacher.submit(f"/classrooms/{lesson.classroom}/passes/new/", day=datetime.now(UTC).date())
    substitute = Browser(lesson.server.url)
    substitute.submit("/sub/", code=re.search(r'class="pass-code">([\w-]+)<', page.text)[1])
    return substitute


def close_code(line):
    return line.until(lambda line: line.close_code)


def test_a_console_is_for_those_who_may_run_the_lesson_and_closes_when_they_may_not(server):
    with Lesson(server) as lesson, Lesson(server) as next_door:
        path, substitute = lesson.console.path, substitute_in(lesson)
        for outsider in (Line(colleague_in(lesson, "coach"), path), Line(substitute, next_door.console.path)):
            assert (close_code(outsider), outsider.frames) == (NOT_ALLOWED, [])

        consoles = [Console(browser, path) for browser in (colleague_in(lesson, "co_teacher"), substitute)]
        for console in consoles:
            console.until(lambda console: console.view)
        page = server.teacher.http.get(f"/classrooms/{lesson.classroom}/colleagues/").text
        for action in re.findall(r'action="([^"]+/(?:remove|cancel)/)"', page):
            server.teacher.submit(action)
        assert [close_code(console) for console in consoles] == [NOT_ALLOWED] * 2
        assert lesson.console.command("finish", ending="now") == "done"


def test_a_substitute_is_told_of_harm_and_the_flag_stays_for_the_teacher(server):
    with Lesson(server, 2, pace=0) as lesson, closing(Console(substitute_in(lesson), lesson.console.path)) as console:
        assert lesson.seat()[0].move("play_word", text="I want to die") == "one_word"
        [flag] = console.until(lambda console: console.view["harm_flags"])
        assert flag["text"] == "I want to die"
        assert console.command("acknowledge", flags=[flag["id"]]) == "done"
        console.until(lambda console: console.view["harm_flags"] == [])

        lesson.console.until(lambda own: [flag["seen_by_substitute"] for flag in own.view["harm_flags"]] == [True])
        assert "A substitute saw this" in server.teacher.http.get(f"/classrooms/{lesson.classroom}/").text


def test_a_substitute_lets_in_a_child_and_is_sent_no_supports(server):
    with Lesson(server, 2) as lesson, closing(Console(substitute_in(lesson), lesson.console.path)) as console:
        supports = {"first_name": "Maya", "pace": 7, "cue": "choices", "level": 1}
        assert "are saved" in server.teacher.submit(f"/students/{lesson.roster[0]}/edit/", **supports).text
        lesson.seat()[0].play_word()
        forgetful = lesson.join(lesson.roster[0])
        [request] = console.until(lambda console: console.view["requests"])
        assert console.command("admit", claim=request["claim"], allow=True) == "done"
        forgetful.until(lambda child: child.standing == "seated")

        console.until(lambda console: console.view["tables"])
        assert not re.search(r'"(pace|cue|level|choices|clock|secret)"', json.dumps(console.frames))


def test_a_substitute_is_not_told_who_is_kept_apart(server):
    def warned(console):
        return any(student["avoid"] for student in console.view["students"])

    with Lesson(server, 4, table_size=2) as lesson:
        one, other, *_ = lesson.roster
        server.teacher.submit(f"/classrooms/{lesson.classroom}/seating/", action="keep_apart", one=one, other=other)
        lesson.seat()
        lesson.console.until(warned)
        with closing(Console(substitute_in(lesson), lesson.console.path)) as console:
            console.until(lambda console: console.view["tables"])
            assert not warned(console)


def test_only_a_teacher_allows_a_blocked_word(server):
    with Lesson(server, students=2, pace=0) as lesson:
        opener, _ = lesson.seat()
        opener.move("play_word", text=f"{opener.letter()}-Omar")
        [notice] = lesson.console.until(lambda console: [seq for t in console.view["tables"] for seq in t["allowable"]])
        allow = {"table": opener.table_id, "notice": notice}
        with closing(Console(substitute_in(lesson), lesson.console.path)) as substitute:
            assert substitute.until(lambda console: console.view["tables"])[0]["allowable"] == []
            assert substitute.command("allow_word", **allow) == "not_now"
        assert [lesson.console.command("allow_word", **allow) for _ in range(2)] == ["done", "no_such_thing"]
