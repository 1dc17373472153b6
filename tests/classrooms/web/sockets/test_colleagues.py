"""Substitutes at the console's socket."""

import json
import re
from contextlib import closing

from tests.support.sockets import Console, Lesson
from tests.support.staff import substitute_in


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
