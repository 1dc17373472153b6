"""A name and a word are planted through a real server, and looked for in every byte that it stores."""

import json
import sqlite3
import subprocess
from contextlib import closing, nullcontext, suppress

import pytest

from tests.support.processes import eventually
from tests.support.servers import DATABASE, running_server
from tests.support.sockets import Lesson

FIRST_NAME, LAST_NAME, ENDING, ROOM = "Zephyrine", "Quaxley", "amblewick", "Snorkel Room"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The shared one may be too large to rewrite at once, and have other tests' sessions open."""
    with running_server(tmp_path_factory.mktemp("erased")) as running:
        yield running


def found_in(server, *texts):
    """In the data folder's files while the server runs and, on PostgreSQL, in a dump."""
    stored = []
    for path in server.data.rglob("*"):
        with suppress(IsADirectoryError, FileNotFoundError):  # SQLite's journals come and go
            stored.append(path.read_bytes())
    if url := server.storage.get("DATABASE_URL"):
        stored.append(subprocess.run(["pg_dump", url], capture_output=True, check=True).stdout)
    return {text for content in map(bytes.lower, stored) for text in texts if text.lower().encode() in content}


def finish_erasures(server):
    """The worker may be reading at any moment, and then the files are left for the next try."""
    eventually(lambda: "Nothing erased is left" in server.manage("finish_erasures"))


def was_put_off(server):
    if server.storage:
        return False
    with closing(sqlite3.connect(server.data / DATABASE, timeout=10)) as database:
        return database.execute("SELECT 1 FROM classrooms_erasure").fetchone()


def with_a_reader(server):
    """Such as a backup, which keeps SQLite from emptying its write-ahead log."""
    if server.storage:
        return nullcontext()
    reader = sqlite3.connect(server.data / DATABASE)
    reader.execute("BEGIN")
    reader.execute("SELECT count(*) FROM classrooms_student").fetchall()
    return closing(reader)


def test_a_planted_name_and_word_are_nowhere_after_an_erasure(server):
    teacher = server.teacher
    with Lesson(server, students=2) as lesson:
        children = lesson.seat()
        her = next(child for child in children if child.you["awaited"])
        (classmate,) = (child for child in children if child is not her)
        teacher.submit(f"/students/{her.student}/edit/", first_name=FIRST_NAME, last_name=LAST_NAME)
        teacher.submit(f"/students/{her.student}/notes/", text=f"{FIRST_NAME} made up a word.")
        word = her.you["play"]["card"].lower() + ENDING
        assert [her.move("play_word", text=word), her.move("keep_mine")] == ["moved"] * 2
        lesson.stop_writing(her)
        for child in children:
            child.until(lambda child: child.table["phase"] == "recall")
            assert child.move("recall", text=word) == "moved"
        erase = {"path": f"/students/{her.student}/erase/", "name": f"{FIRST_NAME} {LAST_NAME}"}
        assert "session is still open" in teacher.submit(**erase).text
        assert lesson.console.command("finish", ending="keep") == "done"
        eventually(lambda: word in teacher.http.get(f"/sessions/{lesson.session.id}/records.json").text)
        teacher.submit(f"/classrooms/{lesson.classroom}/progress/log/", text=word)
        assert found_in(server, FIRST_NAME, LAST_NAME, ENDING) == {FIRST_NAME, LAST_NAME, ENDING}
        assert ENDING in json.dumps(classmate.latest)

        assert "The student is erased." in teacher.submit(**erase).text

        if was_put_off(server):
            finish_erasures(server)
        assert found_in(server, FIRST_NAME, LAST_NAME, ENDING) == set()
        for screen in (classmate, lesson.console):  # which the server draws from memory
            screen.until(lambda line: not any(text in json.dumps(line.latest) for text in (ENDING, FIRST_NAME)))
        assert classmate.story == ["…"]


def leave_a_stray_copy(server, text):
    """As SQLite now and then does when it splits a page, in spite of `secure_delete`."""
    if not server.storage:
        with closing(sqlite3.connect(server.data / DATABASE, timeout=10)) as database:
            database.executescript(
                f"PRAGMA secure_delete=OFF; CREATE TABLE stray AS SELECT '{text * 20_000}' AS copy; DROP TABLE stray"
            )


def test_neither_a_reader_nor_a_stray_copy_keeps_a_name_in_the_files(server):
    room = server.teacher.create_classroom(ROOM, ["Thessaly Vorpal"])
    leave_a_stray_copy(server, "Vorpal")
    with with_a_reader(server):
        assert "The classroom is erased." in server.teacher.submit(f"/classrooms/{room}/erase/", name=ROOM).text
    finish_erasures(server)
    assert found_in(server, ROOM, "Thessaly", "Vorpal") == set()
