"""The commands of docker-compose.yml as plain processes, and the stacks halfway to it."""

import os
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import yaml

from classrooms.simulation.pages import TeacherBrowser
from tests.support.processes import eventually, job, run
from tests.support.servers import EMAIL, PASSWORD, ROOT, own_storage

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
A_TASK_SUCCEEDED = r"Task classrooms\.analytics\.tasks\.sweep\S+ succeeded"

pytestmark = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="run by `make test-postgres`")


@pytest.fixture
def storage():
    with own_storage() as variables:
        yield variables


def is_healthy(service, **variables):
    return run("sh", "-c", SERVICES[service]["healthcheck"]["test"].replace("$$", "$"), **variables).returncode == 0


def test_the_services_start_work_together_and_stop(tmp_path, storage):
    variables = {**storage, "cwd": tmp_path, "TOUTILIX_DATA": tmp_path, "TOUTILIX_SECRET_KEY": "made up" * 8}
    assert run(*SERVICES["migrate"]["command"], **variables).returncode == 0
    with ExitStack() as stack:
        web = stack.enter_context(job(*SERVICES["web"]["command"], **variables, PORT=0))
        worker = stack.enter_context(job(*SERVICES["worker"]["command"], "--loglevel=INFO", **variables))
        beat = stack.enter_context(job(*SERVICES["beat"]["command"], **variables))
        variables["PORT"] = urlsplit(web.url()).port
        assert is_healthy("web", **variables)
        eventually(lambda: is_healthy("worker", **variables))

        invitation = run("toutilix", "invite_teacher", f"--url={web.url()}", **variables).stdout.strip()
        TeacherBrowser(web.url()).sign_up(invitation, EMAIL, PASSWORD)
        worker.wait_for(A_TASK_SUCCEEDED)

        for service in (web, worker, beat):
            service.process.terminate()
            assert service.process.wait() == 0
            assert "Traceback" not in service.output
    assert not is_healthy("worker", **variables)
    assert list(tmp_path.iterdir()) == []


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
