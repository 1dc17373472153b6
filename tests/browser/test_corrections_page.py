"""Corrections in Chromium, through a real worker."""

from playwright.sync_api import expect

from tests.classrooms.analytics.test_through_celery import opener_of, recall_one_word
from tests.support.accessibility import all_faults
from tests.support.processes import eventually
from tests.support.sockets import Lesson
from tests.support.windows import open_as


def test_the_page_follows_a_correction_without_being_reloaded(server, window):
    with Lesson(server, students=2, pace=0) as lesson:
        children = lesson.seat()
        word = recall_one_word(lesson, children, opener_of(children))
        session = f"/sessions/{lesson.session.id}/"
        eventually(lambda: server.teacher.http.get(f"{session}records.json").json()["recalls"][1:])
        page = open_as(window(expected_errors="status of 400"), server.teacher, f"{session}recall/")

        page.get_by_role("button", name="missed: pancake").press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text(f"The card was “{word}”")
        page.get_by_role("button", name="Count as recalled").press("Enter")
        expect(page.get_by_role("button", name="recalled: pancake")).to_be_focused()
        expect(page.get_by_role("cell", name="2 of 2")).to_be_visible()

        page.goto(f"{server.url}{session}report/")
        page.locator(".sentence button").click()
        page.get_by_label("The word that was meant").fill("elefant")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("The dictionary does not know")
        page.get_by_label("The word that was meant").fill("rhinoceros")
        page.keyboard.press("Enter")
        expect(page.locator(".sentence")).to_contain_text("meant “rhinoceros”")

        page.wait_for_load_state()  # it has just reloaded itself
        page.get_by_text("Your corrections (2)").click()
        page.get_by_role("button", name="Undo").last.click()
        expect(page.get_by_text("Your corrections (1)")).to_be_visible()
        expect(page.get_by_role("button", name="Undo")).to_be_visible()
        expect(page.locator(".sentence")).not_to_contain_text("rhinoceros")
        assert all_faults(page) == []
