"""The class's table in Chromium."""

from playwright.sync_api import expect

from tests.classrooms.analytics.test_through_celery import opener_of, recall_one_word
from tests.support.processes import eventually
from tests.support.sockets import Lesson
from tests.support.windows import follow, open_as


def test_the_table_sorts_by_mouse_and_keys_with_no_figure_last(server, window):
    with Lesson(server, students=3, pace=0) as lesson:
        children = lesson.seat(2)
        opener = opener_of(children)
        recall_one_word(lesson, children, opener)
        records = f"/sessions/{lesson.session.id}/records.json"
        eventually(lambda: server.teacher.http.get(records).json()["recalls"][1:])
        page = open_as(window(), server.teacher, f"/classrooms/{lesson.classroom}/progress/")
        follow(page.get_by_role("link", name="Show names"))
        heading = page.get_by_role("columnheader", name="Taking part")
        cells = page.locator("sortable-table td:last-child")

        heading.get_by_role("button").click()
        expect(cells).to_contain_text(["0 words", "1 word", "no chance to"])
        page.keyboard.press("Enter")
        expect(cells).to_contain_text(["1 word", "0 words", "no chance to"])
        expect(heading).to_have_attribute("aria-sort", "descending")
        expect(page.locator("[aria-sort]")).to_have_count(1)
