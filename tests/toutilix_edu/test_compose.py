"""The commands of docker-compose.yml as plain processes, and the stacks halfway to it."""

import os
import shutil
from contextlib import suppress
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest
from websockets.exceptions import InvalidStatus

from classrooms.simulation.pages import Browser, TeacherBrowser
from tests.support.polling import Poller
from tests.support.processes import eventually, job
from tests.support.servers import EMAIL, PASSWORD, own_storage
from tests.support.services import lacking
from tests.support.sockets import Lesson, Line
from tests.support.stack import WEB, Stack

A_SCHOOL = "127.0.0.2"  # the proxy is 127.0.0.1
FORGED = {"X-Forwarded-For": "192.0.2.7", "X-Forwarded-Proto": "https"}

pytestmark = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="run by `make test-postgres`")


@pytest.fixture
def storage():
    with own_storage() as variables:
        yield variables


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    if not (shutil.which("caddy") and shutil.which("wget")):
        lacking("caddy and wget")
    with own_storage() as storage, Stack(tmp_path_factory.mktemp("stack"), storage) as stack:
        stack.up()
        stack.enter_context(pytest.MonkeyPatch.context()).setenv("SSL_CERT_FILE", str(stack.authority))
        stack.wait_for_https()
        stack.storage, stack.teacher = storage, TeacherBrowser(stack.url)
        stack.teacher.sign_up(stack.jobs[WEB[0]].invitation(), EMAIL, PASSWORD)
        yield stack


def from_a_school(**options):
    return httpx.Client(transport=httpx.HTTPTransport(local_address=A_SCHOOL), **options)


def each_plays_a_word(children, story):
    for child in children:
        child.until(lambda child: child.story == story and (child.you["awaited"] or not child.table["play"]["opening"]))
        story.append(child.play_word())
    for child in children:
        child.until(lambda child: child.story == story)


def test_every_service_is_healthy_and_listens_on_loopback_alone(stack):
    assert stack.is_healthy("proxy")
    eventually(lambda: stack.is_healthy("worker"))
    sockets = [
        each for job in stack.jobs.values() if job.process.poll() is None for each in job.process.net_connections()
    ]
    assert {address.ip for each in sockets for address in (each.laddr, each.raddr) if address} == {"127.0.0.1"}


def test_the_settings_pass_djangos_checks_for_deployment(stack):
    result = stack.run(WEB[0], "toutilix", "check", "--deploy", "--fail-level=WARNING")
    assert result.returncode == 0, result.stderr


def test_browsers_are_kept_on_https(stack):
    plain = httpx.get(f"http://127.0.0.1:{stack.http_port}/check/")
    assert (plain.status_code, plain.headers["Location"]) == (308, f"{stack.url}/check/")
    page = stack.teacher.http.get("/classrooms/")
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000; includeSubDomains"
    with Lesson(stack) as lesson:
        child = lesson.join(lesson.roster[0]).browser
        child.submit("/language/", language="es")
        cookies = [*child.http.cookies.jar, *stack.teacher.http.cookies.jar]
    assert {"sessionid", "csrftoken", "django_language"} < {cookie.name for cookie in cookies}
    assert [cookie.name for cookie in cookies if not cookie.secure] == []


@pytest.mark.parametrize("origin", ["http://localhost:{port}", "https://localhost:1", "https://127.0.0.1:{port}"])
def test_forms_sockets_and_polls_are_taken_only_from_the_sites_own_origin(stack, origin):
    origin, browser = origin.format(port=urlsplit(stack.url).port), Browser(stack.url)
    poller = Poller(browser, "/sockets/check/")
    assert (browser.submit("/", code="").status_code, poller.post().status_code) == (200, 200)
    browser.http.headers["Origin"] = origin
    assert (browser.submit("/", code="").status_code, poller.post().status_code) == (403, 403)
    with pytest.raises(InvalidStatus, match="403"):
        Line(browser, "/sockets/check/", origin)


def test_only_the_proxy_is_believed_about_a_client(stack):
    with from_a_school(headers=FORGED) as past_the_proxy:
        page = past_the_proxy.get(f"http://{stack.addresses[WEB[0]]}/")
    assert (page.status_code, page.headers["Location"]) == (301, f"{stack.url}/")

    teacher, usual = TeacherBrowser(stack.url), stack.teacher.http
    headers = FORGED | {"Origin": stack.url}
    teacher.http = from_a_school(base_url=stack.url, headers=headers, cookies=usual.cookies, follow_redirects=True)
    session = teacher.open_session(teacher.create_classroom("Room 1", ["Ana", "Ben"]), "story")
    with psycopg.connect(stack.storage["DATABASE_URL"]) as database:
        query = "SELECT teacher_address FROM classrooms_classsession WHERE id = %s"
        assert str(database.execute(query, [session.id]).fetchone()[0]) == A_SCHOOL


def test_classes_are_shared_out_and_each_keeps_to_one_process(stack):
    browser, homes = Browser(stack.url), set()
    for session in range(1000, 1040):
        paths = [f"/sockets/play/{session}/", f"/sockets/play/{session}/?seen=1", f"/sockets/console/{session}/"]
        [home] = {browser.http.get(path, headers={"Class-Session": path}).headers["Served-By"] for path in paths}
        homes.add(home)
    assert homes == set(stack.addresses.values())


def test_a_class_leaves_a_frozen_process_and_goes_back_when_it_wakes(stack):
    def served_by():
        with suppress(httpx.TimeoutException):
            return browser.http.get("/sockets/play/1000/", timeout=1).headers["Served-By"]

    browser = Browser(stack.url)
    home = eventually(served_by)
    stack.process_at(home).suspend()
    try:
        assert eventually(served_by) != home
    finally:
        stack.process_at(home).resume()
    eventually(lambda: served_by() == home)


def test_a_class_plays_on_one_process_then_on_two_and_outlives_the_first(stack):
    with Lesson(stack) as lesson:
        children, story = lesson.seat(), []
        lines, poller = [*children, lesson.console], Poller(children[0].browser, children[0].path)
        home = poller.post().headers["Served-By"]
        [other] = set(stack.addresses.values()) - {home}
        each_plays_a_word(children[:1], story)

        stray = children[1]  # as when a process has come back, and only new connections go to it
        stray.close()
        stray.origin = stack.url
        stray.connect(f"http://{other}")
        each_plays_a_word(children[1:], story)

        stack.process_at(home).kill()
        for line in set(lines) - {stray}:
            line.until(lambda line: line.close_code)  # so it was on the same process as the polls
            line.connect()
        assert (stray.close_code, poller.post().headers["Served-By"]) == (None, other)
        each_plays_a_word(children[:2], story)
        poller.until("table", lambda frame: len(frame["table"]["play"]["story"]) == len(story))
        assert sorted(map(stack.is_healthy, WEB)) == [False, True]
        assert lesson.console.command("finish", ending="now") == "done"

    def records():
        found = stack.teacher.http.get(f"/sessions/{lesson.session.id}/records.json").json()
        return not found["behind"] and found

    assert [word["final"] for word in eventually(records)["words"]] == story


def test_the_services_stop_cleanly_and_the_proxy_has_logged_no_visitor(stack):
    proxy = stack.jobs.pop("proxy")
    eventually(lambda: any("succeeded" in job.output for job in stack.jobs.values()))
    running = [job for job in stack.jobs.values() if job.process.poll() is None]
    for service in running:
        service.process.terminate()
    assert {service.process.wait() for service in running} == {0}
    assert [job.output for job in stack.jobs.values() if "Traceback" in job.output] == []
    assert [file for file in stack.folder.glob("*/*") if file.parent.name != "proxy"] == []

    with from_a_school(timeout=30) as browser:
        assert browser.get(f"{stack.url}/welcome/planted/").status_code in (502, 503)
    proxy.process.terminate()
    assert proxy.process.wait() == 0
    assert "health_checker" in proxy.output
    assert [text for text in ("planted", A_SCHOOL, "/sockets/", "acme") if text in proxy.output] == []


@pytest.mark.parametrize(
    ("variable", "embedded"), [("DATABASE_URL", {"broker.sqlite3"}), ("REDIS_URL", {"toutilix.sqlite3"})]
)
def test_either_url_works_without_the_other(tmp_path, storage, variable, embedded):
    with job("toutilix", "serve", PORT=0, TOUTILIX_DATA=tmp_path, **{variable: storage[variable]}) as server:
        teacher = TeacherBrowser(server.url())
        teacher.sign_up(server.invitation(), EMAIL, PASSWORD)
        assert teacher.open_session(teacher.create_classroom("Room 1", ["Ana", "Ben"]), "story").code
        assert server.output.endswith("Press Ctrl-C to stop.\n")
    assert {file.name for file in tmp_path.glob("*.sqlite3")} == embedded
