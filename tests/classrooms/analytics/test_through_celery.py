"""A real server and a real worker."""

from functools import partial

import pytest

from tests.support.processes import eventually
from tests.support.sockets import Lesson


def opener_of(children):
    return next(child for child in children if child.you["awaited"])


def recall_one_word(lesson, children, opener):
    """The first child recalls it, and the second answers "pancake"."""
    word = opener.play_word()
    lesson.stop_writing(opener)
    for child, answer in zip(children, (word, "pancake"), strict=True):
        child.until(lambda child: child.table["phase"] == "recall")
        assert child.move("recall", text=answer) == "moved"
    return word


def test_a_finished_hand_reaches_the_records(server):
    with Lesson(server, students=2) as lesson:
        children = lesson.seat()
        opener = opener_of(children)
        word = recall_one_word(lesson, children, opener)

        path = f"/sessions/{lesson.session.id}/records.json"
        records = eventually(lambda: not (read := server.teacher.http.get(path).json())["behind"] and read)
        assert records == {
            "behind": False,
            "words": [{"student": opener.student, "first_try": word, "final": word}],
            "recalls": [
                {"student": children[0].student, "typed": word},
                {"student": children[1].student, "typed": "pancake"},
            ],
            "names": [],
        }
        assert f">{word}<" in server.teacher.http.get(f"/students/{opener.student}/progress/").text


@pytest.mark.parametrize("ending", [None, "keep", "now"])
def test_a_word_taken_back_on_the_report_leaves_the_childrens_screens(server, ending):
    with Lesson(server, students=2) as lesson:
        children = lesson.seat()
        opener = opener_of(children)
        word = opener.play_word()
        key = f"{opener.table_id}:{opener.table['play']['story'][0]['seq']}"
        if ending:
            assert lesson.console.command("finish", ending=ending) == "done"
        report = f"/sessions/{lesson.session.id}/report/"
        page = partial(server.teacher.http.get, report)
        eventually(lambda: f'"{key}"' in page().text)  # without its quotes, 4:2 is also in the time 4:21

        assert server.teacher.submit(f"{report}taken_back/", record=key).url.path == report
        for child in children:
            child.until(lambda child: child.story and word not in child.story)
        eventually(lambda: "Your corrections (1)" in page().text)
