"""A backup while robots play on a real server."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from classrooms.models import ClassSession
from classrooms.simulation.pages import TeacherBrowser
from tests.releases.school import robot_class
from tests.support.processes import run
from tests.support.servers import EMAIL, PASSWORD, new_server
from tests.support.sockets import Console
from tests.support.whole_school import call, logs, read, toutilix

pytestmark = pytest.mark.server


@pytest.fixture(params=["the same stack", *(["SQLite"] if os.environ.get("DATABASE_URL") else [])])
def source(request, tmp_path):
    if request.param != "SQLite":
        yield request.getfixturevalue("server")
        return
    with new_server(tmp_path, {}) as server:
        server.data, server.storage, server.teacher = tmp_path, {}, TeacherBrowser(server.url)
        server.teacher.sign_up(server.invitation, EMAIL, PASSWORD)
        yield server


def reports_and_logs(finished_session, live_session):
    finished, live = (ClassSession.objects.get(pk=pk).classroom_id for pk in (finished_session, live_session))
    return read([finished]), logs(live)


def test_it_restores_to_identical_reports_and_a_log_that_replays(source, empty):
    place = {**source.storage, "TOUTILIX_DATA": source.data}
    (finished := robot_class(source.teacher, "wes-x-can")).play()
    assert finished.outcome().mismatches == 0
    live = robot_class(source.teacher, "story", think=0.05)
    with (
        ThreadPoolExecutor() as threads,
        closing(Console(source.teacher, f"/sockets/console/{live.session.id}/")) as console,
    ):
        playing = threads.submit(live.play)
        try:
            console.until(lambda _: any(table["view"]["table"]["play"]["length"] for table in console.view["tables"]))
            backup = Path(toutilix(place, "backup").splitlines()[0].removeprefix("Backed up to "))
        finally:
            console.command("finish", ending="now")
        playing.result()
    assert live.outcome().recorded
    assert (backup.parent, backup.stat().st_mode & 0o777) == (source.data / "backups", 0o600)
    with ZipFile(backup) as opened:
        assert opened.read("tables/django_session.jsonl") == b""

    # On PostgreSQL, a server with another data folder is still a server.
    beside = {**place, "TOUTILIX_DATA": empty["TOUTILIX_DATA"]} if source.storage else place
    [refusal] = run("toutilix", "restore", "--replace", backup, **beside).stderr.splitlines()
    assert "Stop" in refusal

    toutilix(empty, "restore", backup)
    reports, whole_logs = call(place, reports_and_logs, finished.session.id, live.session.id)
    restored_reports, restored_logs = call(empty, reports_and_logs, finished.session.id, live.session.id)
    for path, page in reports["pages"].items():
        assert restored_reports["pages"][path] == page, path
    assert restored_reports["facts"] == reports["facts"]
    [whole], [so_far] = whole_logs.values(), restored_logs.values()
    assert 2 < so_far["rows"] < whole["rows"]
