"""Limits of docs/protocol.md that a real server would take long to reach, in the test's own event loop."""

import asyncio
from collections import Counter

import httpx
import pytest

from classrooms.web import allowance
from classrooms.web.sockets import check, lines, polling
from classrooms.web.sockets.base import TRY_AGAIN_LATER, SessionConsumer
from classrooms.web.sockets.check import CheckConsumer
from games.live.protocol import NOT_ALLOWED
from tests.support.polling import JSON
from tests.support.sockets import PATIENCE

BEAT = '{"type":"beat"}'
ROUTED = {"url_route": {"kwargs": {}}, "cookies": {}}


class OneBrowser(CheckConsumer):
    """With the limits of a student's line, and no database."""

    rates_a_line, requests_a_line = SessionConsumer.rates_a_line, SessionConsumer.requests_a_line


def new_browser():
    async def site(scope, receive, send):
        await polling.OverHttp(OneBrowser)(scope | ROUTED, receive, send)

    headers = JSON | {"Origin": "http://localhost"}
    return httpx.AsyncClient(transport=httpx.ASGITransport(site), base_url="http://localhost", headers=headers)


async def close_code(consumer):
    incoming, sent = asyncio.Queue(), asyncio.Queue()
    incoming.put_nowait({"type": "websocket.connect"})
    serving = asyncio.create_task(consumer({"type": "websocket", **ROUTED}, incoming.get, sent.put))
    while (message := await sent.get())["type"] != "websocket.close":
        pass
    incoming.put_nowait({"type": "websocket.disconnect"})
    await serving
    return message["code"]


def run(scene):
    return asyncio.run(asyncio.wait_for(scene, PATIENCE))


def test_a_body_that_is_never_finished_gets_408(monkeypatch):
    monkeypatch.setattr(polling, "SECONDS_FOR_A_BODY", 0)

    async def half_a_beat():
        yield b'{"type":'
        await asyncio.Event().wait()

    assert run(new_browser().post("/", content=half_a_beat())).status_code == 408


def test_a_line_takes_a_burst_of_60_and_then_20_a_second(monkeypatch):
    monkeypatch.setattr(lines, "SLOW_DOWN_SECONDS", 0)

    async def scene(browser):
        for second, allowed in enumerate([60, 20]):
            monkeypatch.setattr(allowance, "monotonic", lambda second=second: second)
            replies = [(await browser.post("/", content=BEAT)).json()["frames"][0] for _ in range(allowed + 1)]
            assert [reply.get("reason") for reply in replies] == [None] * allowed + ["too_fast"]
            assert (await browser.post("/")).status_code == 429

    run(scene(new_browser()))


@pytest.mark.parametrize(("consumer", "most"), [(OneBrowser, 16), (CheckConsumer, 4_000)])
def test_a_line_takes_only_so_many_requests_at_once(consumer, most):
    async def request():
        async with lines.line_for(consumer, {"type": "http", **ROUTED}).request():
            await asyncio.sleep(0)

    async def scene():
        return await asyncio.gather(*(request() for _ in range(most + 1)), return_exceptions=True)

    assert Counter(map(type, run(scene()))) == {type(None): most, lines.Crowded: 1}


def test_only_so_many_sockets_wait_for_their_cookies_to_be_looked_up(settings):
    settings.MOST_STRANGERS = 2
    looked_up = asyncio.Event()

    class Stranger(SessionConsumer):
        async def enter(self):
            await looked_up.wait()
            return False

    async def scene():
        *waiting, extra = [asyncio.create_task(close_code(Stranger())) for _ in range(3)]
        assert await extra == TRY_AGAIN_LATER
        looked_up.set()
        assert await asyncio.gather(*waiting) == [NOT_ALLOWED] * 2
        assert await close_code(Stranger()) == NOT_ALLOWED

    run(scene())


def test_the_check_pages_socket_is_closed_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(check, "LONGEST_CHECK_SECONDS", 0)
    assert run(close_code(CheckConsumer())) == NOT_ALLOWED
