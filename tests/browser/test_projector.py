"""From the console to the projector's finale in Chromium, with the children on real sockets."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import all_faults
from tests.support.sockets import IN_MARKUP, Lesson
from tests.support.windows import CUT_OFF, caught_up, follow, open_as

PROMPT = "A <img src=/x> storm"


@pytest.fixture
def lesson(server):
    with Lesson(server, 3, pace=0, names=IN_MARKUP, prompt=PROMPT) as lesson:
        yield lesson


def test_lobby_play_summary_and_finale(lesson, window):
    teacher = window(reduced_motion="reduce", expected_errors=CUT_OFF)
    open_as(teacher, lesson.server.teacher, f"/sessions/{lesson.session.id}/")
    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Projector").click()
    wall = opened.value
    expect(wall.get_by_text("Who will be first?")).to_be_visible()
    assert all_faults(wall) == []
    children = lesson.seat()
    expect(wall.get_by_role("heading", name="Table 1")).to_be_visible()
    expect(wall.get_by_text(PROMPT)).to_be_visible()
    for name in IN_MARKUP:
        expect(wall.locator(".members")).to_contain_text(name)
        expect(teacher.get_by_role("group", name="Table 1").locator(".chips")).to_contain_text(name)

    wall.route("**/projector.json", lambda route: route.abort())
    expect(wall.get_by_text("No connection")).to_be_visible()
    assert lesson.console.command("pause") == "done"
    wall.unroute("**/projector.json")
    expect(wall.get_by_text("Paused")).to_be_visible()
    assert all_faults(wall) == []
    assert lesson.console.command("resume") == "done"

    children[0].until(lambda child: not child.table["frozen"])
    story = f"{children[0].play_word().capitalize()}…"
    children[1].until(lambda child: child.story)
    assert children[1].move("flag", about=children[1].table["play"]["story"][0]["seq"]) == "moved"
    assert lesson.console.command("finish", ending="now") == "done"
    caught_up(lesson.server.teacher, lesson.session.id)
    follow(teacher.get_by_role("link", name="See the summary"))
    expect(teacher.get_by_text("Read this one away from the class")).to_be_visible()
    assert all_faults(teacher) == []
    follow(teacher.get_by_role("button", name="It’s fine"))
    expect(teacher.get_by_text("No flag is open")).to_be_visible()
    teacher.get_by_role("button", name="OK", exact=True).click()
    expect(teacher.get_by_text("1 of 1 OK’d")).to_be_visible()
    expect(teacher.get_by_role("button", name="OK", pressed=True)).to_be_focused()

    expect(wall.get_by_text("1 / 4")).to_be_visible()
    for key in ("PageDown", "End", "ArrowLeft"):
        wall.keyboard.press(key)
    expect(wall.get_by_text(story)).to_be_visible()
    expect(wall.get_by_text("by <b>")).to_be_visible()
    assert all_faults(wall) == []
    teacher.keyboard.press("Enter")
    expect(wall.get_by_text("Thanks for playing!")).to_be_visible()
