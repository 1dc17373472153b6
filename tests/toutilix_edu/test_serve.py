"""Starting and stopping the embedded server."""

import json
import signal
import socket
import sqlite3
from contextlib import closing
from functools import partial
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from classrooms.simulation.pages import TeacherBrowser
from tests.support.processes import PATIENCE, SCRIPTS, alive, eventually, job, run
from tests.support.servers import EMAIL, PASSWORD, ROOT
from toutilix_edu.embedded import broker, network

MAKE_RUN = ["make", "run", "--assume-old=.venv/installed", f"BIN={SCRIPTS}"]
get = partial(httpx.get, timeout=PATIENCE)  # a first page shares the cores with the worker's start


def serve(data, *options):
    return job("toutilix", "serve", *options, cwd=data, TOUTILIX_DATA=data, PORT=0)


def listening_on(server):
    sockets = [each for process in server.family() for each in process.net_connections("tcp")]
    return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}


def workers(server):
    return [child for child in server.process.children() if alive(child)]


def messages(data, where):
    with closing(sqlite3.connect(data / "broker.sqlite3", timeout=30)) as database:
        return {row[0] for row in database.execute(f"SELECT id FROM kombu_message WHERE {where}")}


def call(data, task):
    sent = run("celery", "--app=toutilix_edu", "call", task, TOUTILIX_DATA=data)
    assert sent.returncode == 0, sent.stderr


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def running(data):
    with serve(data) as server:
        server.url()
        yield server


def test_make_run_goes_from_nothing_to_a_teacher_and_stops_on_ctrl_c(tmp_path):
    data = tmp_path / "a new folder"
    with job(*MAKE_RUN, "PORT=0", f"TOUTILIX_DATA={data}", cwd=ROOT) as first:
        TeacherBrowser(first.url()).sign_up(first.invitation(), EMAIL, PASSWORD)
        assert listening_on(first) == {"127.0.0.1"}
        port, family = urlsplit(first.url()).port, first.family()
        first.ctrl_c()
        first.process.wait()
        assert not any(map(alive, family))
        assert first.output.endswith("Press Ctrl-C to stop.\n")
    assert data.stat().st_mode & 0o777 == 0o700

    with job(*MAKE_RUN, cwd=ROOT, PORT=port, TOUTILIX_DATA=data) as second:
        TeacherBrowser(second.url()).sign_in(EMAIL, PASSWORD)
        assert second.url() == f"http://localhost:{port}"
        assert "/welcome/" not in second.output


def test_make_run_with_lan_answers_to_this_computers_names_only(tmp_path):
    with job(*MAKE_RUN, "LAN=1", cwd=ROOT, PORT=0, TOUTILIX_DATA=tmp_path, TOUTILIX_HOSTS="games.example") as server:
        url = server.url()
        assert listening_on(server) == {"0.0.0.0"}
        for address in network.lan_addresses():
            assert url.replace("localhost", address) in server.output
        for name in [*network.lan_addresses(), "games.example"]:
            assert get(url, headers={"Host": name}).status_code == 200
        assert get(url, headers={"Host": "other.example"}).status_code == 400


def test_sigterm_stops_the_worker_before_the_server_exits(tmp_path):
    with serve(tmp_path) as server:
        get(server.url()).raise_for_status()
        [worker] = workers(server)
        server.process.terminate()
        assert server.process.wait() == 0
        assert not alive(worker)
        assert server.output.endswith("Press Ctrl-C to stop.\n")


def test_the_worker_does_not_outlive_a_killed_server(tmp_path):
    with serve(tmp_path) as server:
        server.url()
        [worker] = workers(server)
        server.process.kill()
        eventually(lambda: not alive(worker))
        assert server.output.endswith("Press Ctrl-C to stop.\n")


def test_ctrl_c_while_starting_is_quiet(tmp_path):
    with serve(tmp_path) as server:
        [worker] = eventually(lambda: workers(server))
        server.ctrl_c()
        server.process.wait()
        assert not alive(worker)
        assert "Traceback" not in server.output


def test_the_brokers_tables_and_queue_exist_before_the_worker_does(tmp_path):
    with serve(tmp_path) as server:
        eventually(lambda: workers(server))
        with closing(sqlite3.connect(tmp_path / "broker.sqlite3")) as database:
            assert ("celery",) in database.execute("SELECT name FROM kombu_queue").fetchall()


def test_a_killed_worker_is_replaced_by_one_that_works(running, data):
    [worker] = workers(running)
    worker.send_signal(signal.SIGKILL)
    running.wait_for("The Celery worker stopped with status -9")
    call(data, "classrooms.analytics.tasks.sweep")
    eventually(lambda: not messages(data, "visible"))
    assert workers(running) != [worker]


def test_delivered_messages_are_pruned(running, data, settings):
    call(data, "classrooms.analytics.tasks.sweep")
    delivered = eventually(lambda: messages(data, "NOT visible"))
    call(data, broker.prune.name)
    eventually(lambda: not delivered & messages(data, "TRUE"))
    scheduled = {entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()}
    assert (broker.prune.name in scheduled) == (not settings.REDIS_URL)


def test_a_second_server_on_the_same_data_gets_one_line(running, data):
    second = run("toutilix", "serve", "--port=0", TOUTILIX_DATA=data)
    assert second.returncode == 1
    assert second.stderr == f"CommandError: Another server is using {data}. Stop it, or set TOUTILIX_DATA.\n"
    assert get(running.url()).status_code == 200


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = run("toutilix", "serve", f"--port={port}", TOUTILIX_DATA=tmp_path)
    [line] = refused.stderr.splitlines()
    assert refused.returncode == 1
    assert f"Cannot listen on port {port}" in line


def test_the_worker_logs_a_failed_task_as_json_without_its_arguments(data, running):
    task, planted = "classrooms.analytics.tasks.sweep", '--kwargs={"Zephyrine": "glimmerquark"}'
    assert run("celery", "--app=toutilix_edu", "call", task, planted, TOUTILIX_DATA=data).returncode == 0
    line = json.loads(running.wait_for(r"\{.*celery.app.trace.*\}\n"))
    assert (line["error"], line["message"].startswith(f"Task {task}[")) == ("TypeError", True)
    assert "Zephyrine" not in running.output
    assert "glimmerquark" not in running.output
