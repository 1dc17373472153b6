import os
import re
import shutil
import signal
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import pytest
from django.core.cache import caches
from playwright.sync_api import sync_playwright

from tests.support.servers import running_server
from tests.support.services import lacking
from tests.support.windows import CHROMEBOOK

# The same engine without the windows around it, where it is installed, takes much less CPU.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET_CHROMIUM = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-quic"]
# For `window(websockets=False)`: each one is refused, but without the error that Chromium would log.
NO_WEBSOCKETS = """WebSocket = class {
  static OPEN = 1;
  constructor() { setTimeout(() => this.onclose?.({code: 1006})); }
  close() {}
}"""
# A test that asks for one of these, or whose module imports one, also runs on PostgreSQL and Redis.
STORAGE = {"server", "db", "transactional_db", "running_server", "new_server", "own_storage"}


def pytest_configure(config):
    """What a run makes only once goes in one folder, whose name the xdist workers inherit."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores Ctrl-C, and so would servers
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
    """Opens windows that share no cookies. The test fails on any error in a console, or a request to another site.

    A test that provokes an error names it with a pattern, such as `expected_errors=CUT_OFF`.
    """
    contexts, errors = [], []

    def check_address(request):
        if urlsplit(request.url).hostname not in ("localhost", "127.0.0.1", None):
            errors.append(f"left the site for {request.url}")

    def open_window(expected_errors=None, websockets=True, **options):
        def check_line(line):
            if line.type == "error" and not (expected_errors and re.search(expected_errors, line.text)):
                errors.append(f"{line.text} ({line.location['url']})")

        contexts.append(context := chromium.new_context(**{"viewport": CHROMEBOOK, **options}))
        context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
        context.on("console", check_line)  # which is also where the CSP reports what it has stopped
        context.on("request", check_address)
        context.on("page", lambda page: page.on("websocket", check_address))
        if not websockets:
            context.add_init_script(NO_WEBSOCKETS)
        return context.new_page()

    yield open_window
    for context in contexts:
        context.close()
    assert errors == [], "if the test provokes these, pass `expected_errors` to `window`"
