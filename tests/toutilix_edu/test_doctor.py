import re
import socket
from datetime import timedelta

import psutil
import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Sink
from oidc_provider_mock import run_server_in_thread

from bench.ports import reserved_port
from classrooms.analytics.projection import project_table
from games.live.clock import now
from games.live.models import LogRow
from tests.support.processes import run
from tests.support.records import School, write
from tests.support.worked_games import worked_hand
from toutilix_edu.doctor import configuration, database, disk, tasks
from toutilix_edu.doctor.findings import Verdict

SECRET = "hunter2"


def doctor(*options, **variables):
    """Its exit status, and the verdicts on each subject."""
    result = run("toutilix", "doctor", *options, **variables)
    assert SECRET not in result.stdout + result.stderr
    assert result.stderr == ""
    verdicts = {}
    for verdict, subject, fix in re.findall(r"^(\w+) +(\w+) .*\n( +Fix: \w)?", result.stdout, re.MULTILINE):
        assert bool(fix) == (verdict in ("FAILED", "warning"))
        verdicts.setdefault(subject, []).append(verdict)
    return result.returncode, verdicts


def failures(verdicts):
    return {subject for subject, found in verdicts.items() if "FAILED" in found}


def test_it_tells_a_working_worker_from_a_frozen_one(server):
    status, verdicts = doctor("--wait=60", TOUTILIX_DATA=server.data, **server.storage)
    assert (status, failures(verdicts), verdicts["Worker"]) == (0, set(), ["ok", "ok"])

    [worker] = psutil.Process(server.process.pid).children()
    worker.suspend()
    try:
        status, verdicts = doctor("--wait=0.5", TOUTILIX_DATA=server.data, **server.storage)
    finally:
        worker.resume()
    assert (status, verdicts["Worker"][0], verdicts["Redis"]) == (1, "FAILED", ["ok"])


def test_it_makes_nothing_where_no_server_has_run(tmp_path):
    missing = run("toutilix", "doctor", TOUTILIX_DATA=tmp_path / "missing")
    assert (missing.returncode, missing.stderr.startswith("There is no data folder at")) == (1, True)
    status, verdicts = doctor(TOUTILIX_DATA=tmp_path, TOUTILIX_DEBUG="true")
    assert (status, failures(verdicts)) == (1, {"Database", "Worker", "Settings"})
    assert list(tmp_path.iterdir()) == []


def test_it_ends_when_every_service_hangs(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = f"127.0.0.1:{mute.getsockname()[1]}"
        status, verdicts = doctor(
            "--wait=0.5",
            TOUTILIX_DATA=tmp_path,
            DATABASE_URL=f"postgres://me:{SECRET}@{address}/school",
            REDIS_URL=f"redis://:{SECRET}@{address}/0",
            EMAIL_URL=f"smtp://me%40school.example:{SECRET}@{address}",
            TOUTILIX_GOOGLE_ISSUER=f"http://{address}",
            TOUTILIX_GOOGLE_CLIENT_ID="client",
            TOUTILIX_GOOGLE_SECRET=SECRET,
            TOUTILIX_GOOGLE_DOMAINS="school.example",
        )
    assert status == 1
    assert failures(verdicts) >= {"Database", "Redis", "Email", "Google"}
    assert "ok" not in verdicts["Worker"]


def test_it_says_how_far_the_records_are_behind(db):
    school = School()
    table = school.table(school.session())
    write(table, worked_hand().log)
    LogRow.objects.update(at=now())
    assert database.records().verdict == Verdict.OK  # the play of the moment
    LogRow.objects.update(at=now() - timedelta(hours=2, seconds=5) // timedelta(milliseconds=1))
    assert database.records().text.startswith("The records of 1 table are behind, by up to 2 hours.")
    project_table(table.pk)
    assert database.records().verdict == Verdict.OK


@pytest.mark.parametrize(("silence", "verdict"), [(None, "FAILED"), (12, "ok"), (45, "FAILED")])
def test_beat_may_miss_a_sweep_but_not_three(silence, verdict):
    assert tasks.judge_beat(silence and now() / 1000 - silence).verdict == verdict


@pytest.mark.parametrize(
    ("free", "stored", "verdict"), [(50, 1, "FAILED"), (900, 1, "warning"), (2000, 1200, "warning"), (2000, 1, "ok")]
)
def test_the_disk_needs_room_for_the_database_twice_more(free, stored, verdict):
    assert disk.room(free * disk.MEGABYTE, stored * disk.MEGABYTE).verdict == verdict


def test_a_data_folder_that_others_can_open_or_that_holds_something_unusable(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    assert [*disk.check()][-1].verdict == Verdict.OK
    tmp_path.chmod(0o755)
    assert [*disk.check()][-1].fix == f"Run `chmod 700 {tmp_path}`."
    (tmp_path / "backups").symlink_to(tmp_path / "an unplugged disk")
    assert [*disk.check()][-1].text == f"This user cannot read and write {tmp_path / 'backups'}."


def test_https_is_asked_for_only_where_others_connect(settings):
    def found():
        return [(finding.verdict, finding.text) for finding in configuration.check()]

    assert [verdict for verdict, _ in found()] == ["ok"]
    settings.HOSTS = ["games.example"]
    [(verdict, text)] = found()
    assert (verdict, "plain HTTP" in text) == ("warning", True)
    settings.PUBLIC_URL = "https://games.example"  # without the settings that it brings
    assert [text for _, text in found() if "security.W012" in text]


def test_the_email_server_is_tried(settings):
    settings.SENDS_EMAIL, settings.EMAIL_BACKEND = True, "django.core.mail.backends.smtp.EmailBackend"
    with reserved_port() as port:
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", port
        server = Controller(Sink(), hostname=settings.EMAIL_HOST, port=port)
        server.start()
    try:
        assert next(configuration.check_email()).verdict == Verdict.OK
        settings.EMAIL_USE_TLS = True
        assert "SMTPNotSupportedError" in next(configuration.check_email()).text
    finally:
        server.stop()


def test_the_sign_in_provider_is_tried(settings):
    def verdict_on(issuer):
        settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [{"settings": {"server_url": issuer}}]}}
        return next(configuration.check_google()).verdict

    settings.GOOGLE_DOMAINS = ["school.example"]
    with run_server_in_thread() as provider:
        issuer = f"http://localhost:{provider.server_port}"
        assert (verdict_on(issuer), verdict_on(f"{issuer}/other")) == (Verdict.OK, Verdict.FAILED)
