"""Real failures, each with a planted name and word that its message quotes and the log must not."""

import asyncio
import gc
import json
import logging
from io import StringIO

import msgspec
import pytest
from django.db import DatabaseError, connection, transaction

from tests.support.processes import run
from tests.support.records import School
from toutilix_edu.logs.formats import Json, Text

# Made while running, as a child's would be: the log does keep text that is written in source.
NAME, WORD = "zephyrine".title(), "glimmer" + str.lower("QUARK")
logger = logging.getLogger("classrooms.somewhere")


class Log:
    """What would be written in each format, and what Python's own format would have said."""

    def __init__(self):
        self.handlers = [logging.StreamHandler(StringIO()) for _ in range(3)]
        for handler, formatter in zip(self.handlers, (logging.Formatter(), Json(), Text()), strict=True):
            handler.setFormatter(formatter)

    def lines(self):
        whole, in_json, self.text = (handler.stream.getvalue() for handler in self.handlers)
        assert NAME in whole or WORD in whole, "the failure must be one that quotes"
        assert [planted for planted in (NAME, WORD) if planted.lower() in (in_json + self.text).lower()] == []
        return [json.loads(line) for line in in_json.splitlines()]


@pytest.fixture
def log(monkeypatch):
    gc.collect(1)  # so that no earlier test's garbage is logged, and this test's stays young
    log = Log()
    monkeypatch.setattr(logging.root, "handlers", list(log.handlers))
    return log


def a_missing_key():
    {}[NAME]


def a_bad_frame():
    msgspec.json.decode(json.dumps({WORD: 1}), type=msgspec.defstruct("Frame", [], forbid_unknown_fields=True))


def a_bad_query():
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"SELECT {WORD}")


def a_missing_file():
    open(f"{NAME}.csv")  # noqa: PTH123, SIM115


def a_chain_with_notes():
    try:
        a_missing_key()
    except KeyError as error:
        error.add_note(WORD)
        raise ExceptionGroup(WORD, [ValueError(NAME)]) from error


@pytest.mark.parametrize(
    ("failing", "kinds"),
    [
        (a_missing_key, ["KeyError"]),
        (a_bad_frame, ["msgspec.ValidationError"]),
        (a_missing_file, ["FileNotFoundError (ENOENT)"]),
        (a_chain_with_notes, ["KeyError", "ValueError", "ExceptionGroup"]),
    ],
)
def test_an_error_is_logged_as_its_types_and_frames(log, failing, kinds):
    try:
        failing()
    except Exception:
        logger.exception("Table %d failed", 12)
    [line] = log.lines()
    assert (line["level"], line["logger"], line["message"]) == ("ERROR", logger.name, "Table 12 failed")
    assert line["error"] == kinds[-1]
    assert [each for each in line["traceback"].splitlines() if each in kinds] == kinds
    assert f"in {failing.__name__}\n" in line["traceback"]
    assert log.text.endswith(f"ERROR {logger.name}: Table 12 failed\n{line['traceback']}\n")


def test_a_databases_error_keeps_its_code(db, log):
    try:
        a_bad_query()
    except DatabaseError:
        logger.exception("Failed")
    assert ("(SQLITE_ERROR)" if connection.vendor == "sqlite" else "(42703)") in log.lines()[0]["traceback"]


def test_a_message_keeps_only_source_text_numbers_and_types(log):
    logger.warning(f"{NAME} left")
    logger.warning({"name": NAME})
    logger.warning(KeyError(NAME))
    logger.warning("%s played %r at table %d", NAME, [WORD], 3, extra={"student": NAME})
    logger.warning("%(who)s took %(seconds).1f s", {"who": NAME, "seconds": 1.5})
    logger.warning("Got %s", {NAME: 1})
    logger.warning("%s, then %s: %s", KeyError(NAME), "TimeoutError", WORD)
    assert [line["message"] for line in log.lines()] == [
        "[withheld]",
        "[withheld]",
        "KeyError",
        "[withheld] played '[withheld]' at table 3",
        "[withheld] took 1.5 s",
        "Got [withheld]",
        "KeyError, then TimeoutError: [withheld]",
    ]


def test_asyncio_quotes_neither_a_task_nor_a_callback(log):
    async def failing():
        a_missing_key()

    async def main():
        asyncio.get_running_loop().call_soon(int, WORD)
        await asyncio.wait([asyncio.create_task(failing(), name=NAME)])

    asyncio.run(main())
    gc.collect(1)
    assert {(line["logger"], line["error"]) for line in log.lines()} == {
        ("asyncio", "ValueError"),
        ("asyncio", "KeyError"),
    }


def test_a_request_is_logged_by_its_route(db, client, log, caplog):
    school = School(time_zone=NAME)
    school.session()
    client.force_login(school.teacher)
    client.raise_request_exception = False
    caplog.set_level("WARNING", "django.request")
    client.get(f"/classrooms/{school.classroom.pk}/progress/?who={WORD}")
    client.get(f"/{WORD}/")
    client.generic(NAME, "/health/")
    client.get("/", headers={"Host": f"{WORD}.example"})
    client.handler.enforce_csrf_checks = True
    client.post(f"/welcome/{WORD}/", headers={"Origin": f"http://{NAME}.example"})
    assert [(line["logger"], line["message"], line["method"], line["route"]) for line in log.lines()] == [
        ("django.request", "Internal Server Error", "GET", "/classrooms/<int:classroom_id>/progress/"),
        ("django.request", "Not Found", "GET", "[withheld]"),
        ("django.request", "Method Not Allowed", "[withheld]", "/health/"),
        ("django.security.DisallowedHost", "Bad Request", "GET", "[withheld]"),
        ("django.security.csrf", "Forbidden", "POST", "/welcome/<slug:token>/"),
    ]
    assert "Internal Server Error (GET /classrooms/<int:classroom_id>/progress/)" in log.text


STRAYS = """
import logging, os, threading, warnings
name = os.environ["PLANTED"]
thread = threading.Thread(target=int, args=[name], name=name)
thread.start()
thread.join()
type("Doomed", (), {"__del__": lambda self: {}[name]})()
warnings.warn_explicit(name, UserWarning, "place.py", 7)
logging.root.error("%d is no number", name)
loner = logging.getLogger("loner")
loner.propagate = False
loner.error(name)
open(name)
"""


def test_what_python_would_print_by_itself_goes_through_the_log(tmp_path):
    result = run("toutilix", "shell", "--no-imports", "-c", STRAYS, cwd=tmp_path, TOUTILIX_DATA=tmp_path, PLANTED=NAME)
    assert (result.returncode, result.stdout) == (1, "")
    assert NAME not in result.stderr
    assert [(line["message"], line.get("error")) for line in map(json.loads, result.stderr.splitlines())] == [
        ("A thread failed", "ValueError"),
        ("Cleaning up failed", "KeyError"),
        ("place.py:7: UserWarning", None),
        ("%d is no number", None),
        ("[withheld]", None),
        ("The program failed", "FileNotFoundError (ENOENT)"),
    ]
