"""The play page, the console and the connection check, behind a real proxy that treats sockets as web filters do."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.sockets import WORDS, Lesson
from tests.support.web_filter import web_filter
from tests.support.windows import CUT_OFF, MouseWindow, open_as

FILTERED = f"{CUT_OFF}|502"


def behind(proxy, page, browser, path):
    page.context.add_cookies([{"name": k, "value": v, "url": proxy.url} for k, v in browser.http.cookies.items()])
    page.goto(proxy.url + path)
    return page


def play_a_word(screen, child):
    word = WORDS[child.letter()]
    screen.send(word, "Play it")
    return word


@pytest.mark.parametrize("sockets", ["refused", "swallowed", "mute", "one_way"])
def test_a_child_plays_once_though_sockets_fail_and_an_answer_is_lost(server, window, sockets):
    with Lesson(server, pace=0) as lesson, web_filter(server, sockets=sockets) as proxy:
        opener, neighbor, _ = lesson.seat()
        opener.close()
        screen = MouseWindow(window, expected_errors=FILTERED)
        behind(proxy, screen.page, opener.browser, "/play/")
        proxy.answers_to_lose = 1
        word = play_a_word(screen, opener)
        neighbor.until(lambda child: child.story == [word])
        reply = neighbor.play_word()
        screen.sees(reply)
        assert (neighbor.story, proxy.answers_to_lose) == ([word, reply], 0)


def test_play_goes_on_when_a_socket_falls_mute_and_after_an_outage_and_returns_to_a_socket(server, window):
    with Lesson(server, pace=0) as lesson, web_filter(server, sockets="open") as proxy:
        opener, neighbor, third = lesson.seat()
        opener.close()
        screen = MouseWindow(window, expected_errors=FILTERED)
        behind(proxy, screen.page, opener.browser, "/play/")
        screen.box.wait_for()
        proxy.sockets = "mute"
        word = play_a_word(screen, opener)
        neighbor.until(lambda child: child.story == [word])

        proxy.blocks_posts = True
        screen.page.evaluate("dispatchEvent(new Event('online'))")
        screen.sees("Your cards are safe")
        missed = neighbor.play_word()
        proxy.blocks_posts = False
        screen.sees(missed)
        expect(screen.page.locator(".offline")).to_be_hidden()

        proxy.sockets, proxy.blocks_posts = "open", True
        third.until(lambda child: len(child.story) == 2)
        screen.sees(third.play_word())


def test_the_console_runs_a_lesson_without_sockets(server, window):
    with Lesson(server, pace=0) as lesson:
        child = lesson.seat()[0]
        page = open_as(window(websockets=False), server.teacher, f"/sessions/{lesson.session.id}/")
        expect(page.locator("live-console")).to_have_attribute("data-link", "online")
        expect(page.locator("live-console")).to_contain_text(child.play_word(), ignore_case=True)
        page.locator(".session-bar").get_by_role("button", name="Pause").click()
        child.until(lambda child: child.table["frozen"] == "paused")


def test_the_check_page_says_what_works(server, window):
    screen = MouseWindow(window, expected_errors=CUT_OFF)
    for sockets, blocks_posts, verdict, outcomes in [
        ("open", False, "Ready to play", ["Working|Slow", "Working|Slow"]),
        ("refused", False, "Ready to play, over plain HTTP", ["Blocked", "Working|Slow"]),
        ("refused", True, "The games cannot connect here", ["Blocked", "Blocked"]),
    ]:
        with web_filter(server, sockets=sockets) as proxy:
            proxy.blocks_posts = blocks_posts
            screen.page.goto(f"{proxy.url}/check/")
            expect(screen.page.locator(".verdict h2")).to_have_text(verdict)
            expect(screen.page.locator(".outcome")).to_have_text([*map(re.compile, ["Working", *outcomes])])
            screen.sees(proxy.url.removeprefix("http://"))
    screen.passes_axe()
    assert screen.page.context.cookies() == []
