"""`toutilix simulate`, run as someone at a terminal would."""

import json
import re
from contextlib import closing, contextmanager

import pytest

from tests.support.processes import PATIENCE, alive, eventually, job, run
from tests.support.servers import EMAIL, PASSWORD
from tests.support.sockets import Console

SIGN_IN = {"TOUTILIX_EMAIL": EMAIL, "TOUTILIX_PASSWORD": PASSWORD}


def figures_in(output):
    return json.loads(output.splitlines()[-1])


def expect_a_match(figures, games):
    assert figures["games_finished"] == games
    assert figures["mismatches"] == 0
    assert figures["moves"] > figures["sent"] == figures["recorded"] > 10 * games


@pytest.mark.parametrize(("game", "students", "games"), [("story", 5, 2), ("wes-x-can", 35, 9)])
def test_it_plays_on_a_server_of_its_own_and_leaves_nothing_behind(tmp_path, game, students, games):
    elsewhere = {"TOUTILIX_DATA": tmp_path / "data", "TMPDIR": tmp_path, "DATABASE_URL": "postgres:///not-to-be-used"}
    with job("toutilix", "simulate", "--game", game, "--students", str(students), cwd=tmp_path, **elsewhere) as running:
        running.wait_for("are playing")
        family = running.family()
        assert running.process.wait(PATIENCE) == 0, running.output
        expect_a_match(figures_in(running.output), games)
        assert len(family) == 3  # itself, the server and the worker
        assert not any(map(alive, family))
    assert list(tmp_path.iterdir()) == []


def test_it_plays_on_a_running_site(server):
    options = ["--url", server.url, "--students", "3", "--order", "turns", "--speed", "1000"]
    done = run("toutilix", "simulate", *options, **SIGN_IN)
    assert done.returncode == 0, done.stderr
    expect_a_match(figures_in(done.stdout), games=1)
    assert "Simulation (made-up students)" in server.teacher.http.get("/classrooms/").text


@contextmanager
def in_real_time(server):
    """A simulation whose story has its first word, and the teacher's console on it."""
    with job("toutilix", "simulate", "--url", server.url, "--students", "2", **SIGN_IN) as running:
        session = int(re.findall(r"\d+", running.wait_for(r"/sessions/\d+/"))[0])
        with closing(Console(server.teacher, f"/sockets/console/{session}/")) as console:
            console.until(lambda _: any(table["view"]["table"]["play"]["length"] for table in console.view["tables"]))
            yield running, session, console


def test_it_fails_when_the_records_lack_what_was_sent(server):
    with in_real_time(server) as (running, session, console):
        server.manage("shell", "-c", f"Seat.objects.filter(table__session={session}).update(student=None)")
        console.command("finish", ending="now")
        assert running.process.wait(PATIENCE) == 1
        figures = figures_in(running.output)
        assert figures["mismatches"] == figures["sent"] > figures["recorded"] == 0
        assert "Not recorded: Word(" in running.output


def test_it_fails_when_a_game_is_left_unfinished(server):
    with in_real_time(server) as (running, _, console):
        console.command("finish", ending="keep")
        assert running.process.wait(PATIENCE) == 1
        figures = figures_in(running.output)
        assert (figures["games_finished"], figures["games_unfinished"], figures["mismatches"]) == (0, 1, 0)


def test_when_it_is_stopped_so_is_its_server(tmp_path):
    with job("toutilix", "simulate", TMPDIR=tmp_path) as running:
        running.wait_for("are playing")
        family = running.family()
        running.process.terminate()
        eventually(lambda: not any(map(alive, family)))
        assert "Traceback" not in running.output
    assert list(tmp_path.iterdir()) == []
