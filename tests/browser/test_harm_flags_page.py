"""A harm flag in Chromium: hidden until clicked, and there until it is acknowledged."""

from playwright.sync_api import expect

from tests.support.accessibility import all_faults
from tests.support.sockets import Lesson
from tests.support.windows import open_as


def test_a_flag_is_read_and_acknowledged_on_the_console_or_the_lesson_page(server, window):
    page = window()
    with Lesson(server, 2, pace=0) as lesson:
        first, second = lesson.seat()
        first.move("play_word", text="I wanna die")
        second.move("play_word", text="<b> abused")
        open_as(page, server.teacher, f"/sessions/{lesson.session.id}/")
        cards = page.locator(".need").filter(has_text="For you alone")
        expect(cards).to_have_count(2)
        expect(page.get_by_text("I wanna die")).to_be_hidden()
        cards.first.get_by_text("Show").click()
        expect(page.get_by_text("“I wanna die” in a story")).to_be_visible()
        cards.first.get_by_role("button", name="Acknowledge").click()
        expect(cards).to_have_count(1)
        lesson.console.command("finish", ending="now")

    page.goto(f"{server.url}/classrooms/{lesson.classroom}/")
    expect(page.get_by_text("<b> abused")).to_be_hidden()
    page.get_by_text("Show what was typed").click()
    expect(page.get_by_text("<b> abused")).to_be_visible()
    assert all_faults(page) == []
    page.get_by_role("button", name="Acknowledge").click()
    expect(page.get_by_text("Nobody else has been told")).to_be_visible()
    expect(page.get_by_text("For you alone")).to_have_count(0)
