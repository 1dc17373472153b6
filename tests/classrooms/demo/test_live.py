"""The demo through a real server: its history from Celery, and its robots in the room."""

import re
import signal
from contextlib import closing

import pytest

from classrooms.demo.history import SESSIONS
from tests.support.processes import eventually
from tests.support.servers import NO_WAITS, running_server
from tests.support.sockets import Console, Line

pytestmark = pytest.mark.server

# Robots that failed to beat would be missed within a second or two.
WATCHFUL = NO_WAITS | {"heartbeat": 400, "silence": 2_000, "away": 3_000}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("demo"), timings=WATCHFUL) as server:
        yield server


def open_demo(site):
    site.teacher.http.get("/classrooms/")
    page = site.teacher.submit("/demo/")
    assert "made up" in page.text
    return int(re.fullmatch(r"/sessions/(\d+)/", page.url.path)[1])


def console_of(site, session):
    return closing(Console(site.teacher, f"/sockets/console/{session}/"))


def cards_played(console):
    return sum(table["view"]["table"]["play"]["length"] for table in console.view["tables"])


def statuses(console):
    return sorted(student["status"] for student in console.view["students"])


def test_one_click_gives_a_term_of_records_and_a_second_changes_nothing(site):
    session = open_demo(site)
    assert open_demo(site) == session

    def has_records(past):
        records = site.teacher.http.get(f"/sessions/{past}/records.json").json()
        return not records["behind"] and (records["names"] or (records["words"] and records["recalls"]))

    for past in range(1, SESSIONS + 1):
        eventually(lambda past=past: has_records(past))


def test_the_robots_play_on_after_a_crash(site):
    with console_of(site, open_demo(site)) as console:
        console.until(cards_played)
        site.stop(signal.SIGKILL)
        site.start()
        console.connect()
        console.until(lambda _: console.view)
        before = cards_played(console)
        console.until(lambda _: cards_played(console) > before)
        console.until(lambda _: statuses(console) == ["absent"] * 4 + ["connected"] * 8)
        assert not any(frame.get("paused_at") for frame in console.frames)


def test_the_guest_opens_a_new_table_with_three_robots(site):
    session = open_demo(site)
    with console_of(site, session) as console:
        console.until(lambda _: len(console.view["tables"]) == 2)
    for _ in range(2):
        assert site.teacher.submit(f"/sessions/{session}/guest/").url.path == "/play/"
    with closing(Line(site.teacher, f"/sockets/play/{session}/")) as guest:
        guest.until(lambda _: guest.latest["table"]["you"]["play"]["card"])
        place = guest.latest["room"]["place"]
        assert (place["number"], place["names"][0], len(place["names"])) == (3, "Guest", 4)


def test_the_robots_play_a_session_that_the_teacher_starts_later(site):
    first = open_demo(site)
    with console_of(site, first) as console:
        console.command("finish", ending="now")
    assert "That session has ended" in site.teacher.submit(f"/sessions/{first}/guest/").text
    later = site.teacher.open_session(1, "wes-x-can")
    with console_of(site, later.id) as console:
        console.until(lambda _: statuses(console).count("connected") == 8)
        console.command("start")
        console.until(
            lambda _: [table["view"]["table"]["phase"] for table in console.view["tables"]] == ["thinking"] * 2
        )


def test_a_real_classroom_has_no_guest_and_no_robots(site):
    session = site.teacher.open_session(site.teacher.create_classroom("Room 12", ["Amara", "Diego", "Guest"]), "story")
    assert site.teacher.submit(f"/sessions/{session.id}/guest/").status_code == 404
    with console_of(site, session.id) as console:
        assert console.command("start") == "not_now"
        assert statuses(console) == ["absent"] * 3
