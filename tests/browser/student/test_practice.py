"""A child learns from the guide, in the lobby."""

from playwright.sync_api import expect

from tests.support.sockets import Lesson
from tests.support.windows import MouseWindow


def test_the_guide_survives_a_reload_and_gives_way_to_the_real_game(server, window):
    with Lesson(server) as lesson:
        child, _ = (lesson.join(student) for student in lesson.roster[:2])
        me = MouseWindow(window).sit_as(child)
        me.press("Try a practice hand")
        me.sees("Type a word that starts with T")
        expect(me.page.locator(".seat", has_text="Beep")).to_contain_text("Computer")
        me.send("The", "Play it")
        me.sees("What word could come next?")
        me.page.reload()
        me.sees("What word could come next?")
        me.fits("practice")

        me.press("Stop practice")
        expect(me.page.locator(".practice-offer button")).to_have_attribute("aria-busy", "false")
        me.press("Try a practice hand")
        me.sees("What word could come next?")
        assert lesson.console.command("start") == "done"
        me.sees("This is the real game.")
        expect(me.page.locator(".guide")).to_have_count(0)
