"""Signs of harm, from a child's socket to the teacher's console and pages."""

import json

from games.rules.snapshots import MOST_NOTICES_SHOWN
from tests.support.sockets import Lesson


def flags(lesson, count):
    lesson.console.until(lambda console: len(console.view["harm_flags"]) == count)
    return lesson.console.view["harm_flags"]


def test_a_refused_word_is_flagged_once_behind_any_number_of_notices_and_no_child_is_told(server):
    with Lesson(server, 2, pace=0) as lesson:
        author, other = lesson.seat()
        for _ in range(MOST_NOTICES_SHOWN + 1):
            assert author.move("play_word", text="sh1t") == "moved"
        assert [author.move("play_word", text="I want to die") for _ in range(2)] == ["one_word"] * 2
        author.play_word()
        other.until(lambda child: child.story)

        [flag] = flags(lesson, 1)
        assert (flag["student"], flag["text"], flag["where"]) == (author.student, "I want to die", "in a story")
        assert not any(word in json.dumps(author.frames + other.frames) for word in ("harm", "to die"))
        assert lesson.console.command("acknowledge", flags=[flag["id"]]) == "done"
        assert flags(lesson, 0) == []


def test_a_name_is_flagged_with_no_console_open_and_stays_after_the_session(server):
    with Lesson(server, 2, game="wes-x-can", pace=0) as lesson:
        children = lesson.seat()
        lesson.console.close()
        for child in children:
            assert child.move("choose_level", level=2) == "moved"
        children[0].until(lambda child: child.table["phase"] == "thinking")
        assert children[0].move("give_name", text="Mister Suiside") == "moved"
        lesson.console.connect()
        [flag] = flags(lesson, 1)
        assert lesson.console.command("finish", ending="now") == "done"

        pages = f"/classrooms/{lesson.classroom}/", f"/sessions/{lesson.session.id}/report/"
        for page in pages:
            assert "Mister Suiside</bdi>”</strong> as a name" in server.teacher.http.get(page).text
        with Lesson(server, 2) as another:
            another.console.command("acknowledge", flags=[flag["id"]])
            assert "For you alone" not in server.teacher.http.get(f"/classrooms/{another.classroom}/").text
        assert "For you alone" in server.teacher.http.get(pages[0]).text

        address = f"/sessions/{lesson.session.id}/acknowledge/"
        assert server.teacher.submit(address, flag=flag["id"], page="session_report").url.path == pages[1]
        assert not any("For you alone" in server.teacher.http.get(page).text for page in pages)
        assert flags(lesson, 0) == []
