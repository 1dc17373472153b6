"""Pausing a table, moving a student and giving a turn, from the console in Chromium."""

from playwright.sync_api import expect

from tests.browser.test_console import Teacher, open_story
from tests.support.accessibility import axe_faults
from tests.support.sockets import Lesson
from tests.support.windows import SCREENS, MouseWindow, connected

NO_CLOCK = 0
SMALL_TARGETS = """() => [...document.querySelectorAll("live-console :is(button, summary):not(.words *)")]
  .filter((target) => target.checkVisibility() && target.getBoundingClientRect().height < 44)
  .map((target) => target.textContent)"""


def test_pause_a_table_and_move_its_students_on_a_tablet(server, window):
    with Lesson(server, students=4, table_size=2, pace=NO_CLOCK) as lesson:
        mover, partner, host, _ = lesson.seat()
        teacher = Teacher(window(viewport=SCREENS["tablet"], has_touch=True), lesson)
        page, screen = teacher.page, MouseWindow(window).sit_as(mover)
        page.get_by_role("button", name="Pause table 1").tap()
        screen.sees("Your table is paused")
        page.reload()
        connected(page).get_by_role("button", name="Resume table 1").tap()
        mover.until(lambda child: child.table["frozen"] is None)

        pair = {"action": "keep_apart", "one": mover.student, "other": host.student}
        server.teacher.submit(f"/classrooms/{lesson.classroom}/seating/", **pair)
        teacher.table.locator("summary").tap()
        teacher.row(mover).get_by_role("button", name="Move…").press("Enter")
        chooser = page.get_by_role("dialog", name=f"Move {teacher.name(mover)}")
        expect(chooser).to_contain_text(f"This leaves {teacher.name(partner)} alone")
        expect(chooser.get_by_role("button", name="A new table")).to_contain_text("would be alone")
        expect(chooser.get_by_role("button", name="Table 2")).to_contain_text("A keep-apart pair would sit together")
        assert page.evaluate(SMALL_TARGETS) == []
        assert axe_faults(page) == []
        page.keyboard.press("Enter")
        screen.sees("Your teacher moved you to this table")
        screen.sees("Table 2")

        teacher.need("Table 1 is paused").get_by_role("button", name=f"Move {teacher.name(partner)} to table 2").tap()
        host.until(lambda child: child.table["seats"] == ["playing", "playing", "waiting", "waiting"])
        expect(teacher.table).to_have_count(0)
        expect(teacher.needs).to_have_count(0)


def test_give_a_turn_without_showing_whose(server, window):
    with Lesson(server, students=3, pace=NO_CLOCK) as lesson:
        first, second, slow = children = lesson.seat()
        teacher = Teacher(window(), lesson)
        open_story(children)
        for child in [second, first] * 3 + [second]:
            child.until(lambda child: child.story == max((first.story, second.story), key=len))
            assert child.move("draw") == "moved"
            child.play_word()
        need = teacher.need("someone is not getting a turn")
        expect(need.get_by_text(teacher.name(slow))).to_be_attached()
        expect(need).not_to_contain_text(teacher.name(slow), use_inner_text=True)
        teacher.press("Give a turn", need)
        first.until(lambda child: child.table["play"]["turn"] == 2)
        assert first.move("take_floor", card=first.letter()) == "not_your_turn"
        slow.play_word()
        expect(teacher.needs).to_have_count(0)


def test_allow_a_blocked_word(server, window):
    with Lesson(server, students=2, pace=NO_CLOCK) as lesson:
        opener, _ = lesson.seat()
        teacher = Teacher(window(), lesson)
        word = f"{opener.letter()}-Omar"
        opener.move("play_word", text=word)
        need = teacher.need("a word was blocked")
        need.get_by_text("Show").click()
        teacher.press("Allow this word", need)
        expect(teacher.needs).to_have_count(0)
        opener.move("play_word", text=word)
        assert opener.story == [word]
