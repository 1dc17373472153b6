import os
import shutil
from tempfile import TemporaryDirectory

import pytest
from django.core.cache import caches
from playwright.sync_api import sync_playwright

from tests.support.servers import running_server
from tests.support.services import lacking
from tests.support.windows import CHROMEBOOK

# The same engine without the windows around it, where it is installed, takes much less CPU.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET_CHROMIUM = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A test that asks for one of these, or whose module imports one, also runs on PostgreSQL and Redis.
STORAGE = {"server", "db", "transactional_db", "running_server", "new_server", "own_storage"}


def pytest_configure(config):
    """What a run makes only once goes in one folder, whose name the xdist workers inherit."""
    if not hasattr(config, "workerinput"):
        folder = TemporaryDirectory(prefix="toutilix-run-")
        config.add_cleanup(folder.cleanup)
        os.environ["TEST_RUN_FOLDER"] = folder.name


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker("browser")
        elif STORAGE & {*item.fixturenames, *vars(item.module)} or item.get_closest_marker("django_db"):
            item.add_marker("server")


@pytest.fixture(autouse=True)
def fresh_guesses():
    caches["guesses"].clear()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that makes its own classroom and needs no special clocks."""
    with running_server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def chromium():
    """For one module only: while Playwright runs, its event loop bars `asyncio.run` and the ORM."""
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not path:
        lacking("Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)


@pytest.fixture
def window(chromium):
    """Opens windows that share no cookies. The test fails if a script throws or the page breaks the CSP."""
    contexts, errors = [], []

    def open_window(**options):
        contexts.append(chromium.new_context(**{"viewport": CHROMEBOOK, **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        return page

    yield open_window
    for context in contexts:
        context.close()
    assert errors == []
