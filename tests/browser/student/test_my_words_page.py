"""From being stuck on a card to finding the word in My words."""

from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.sockets import Lesson
from tests.support.windows import KeyboardWindow


def test_an_idea_is_asked_for_misspelled_played_collected_and_practiced(server, window):
    with Lesson(server, pace=10) as lesson:
        maya, omar, _ = lesson.seat()
        me = KeyboardWindow(window).sit_as(maya)
        page = me.page
        me.sees("Need an idea?")
        page.keyboard.press("Alt+i")
        expect(page.locator(".idea-panel li")).to_have_count(3)
        idea = max(page.locator(".idea-panel b").all_inner_texts(), key=len)
        expect(page.locator("[aria-live]").first).to_contain_text(f"{idea}: ")
        me.send(idea + "q", "Play it")
        maya.until(lambda maya: maya.you["play"]["returned"])
        expect(page.locator(".returned")).to_be_visible()
        me.fits("three-ideas")
        maya.move("play_word", text=idea)
        expect(page.locator(".idea-panel")).to_have_count(0)
        assert omar.you["play"]["ideas"] == {}

        letter = maya.letter()
        me.press("Need an idea?")
        me.tap_card(letter)
        expect(page.locator(".idea-panel li")).to_have_count(3)
        expect(page.locator(".idea-panel b").first).to_contain_text(letter.lower())

        lesson.console.command("finish", ending="now")
        me.sees("Your teacher ended the game.")
        me.activate(page.get_by_role("link", name="My words"))
        page.wait_for_url("**/my-words/")
        eventually(lambda: page.reload() and page.locator("word-drill").count())
        expect(page.locator(".shelf mark")).to_have_text(idea, ignore_case=True)
        me.press("Practice")
        me.passes_axe()
        for typed, answer in (("zzz", "Take another look"), (idea.upper(), "Yes!")):
            me.press("Cover it")
            assert idea not in page.locator("main").inner_text().lower().split()
            me.send(typed, "Check")
            me.sees(answer)
        me.press("Next")
        me.sees("You polished 1 word!")


def test_a_child_who_looks_from_the_lobby_is_taken_back_for_the_game(server, window):
    with Lesson(server) as lesson:
        maya, _ = (lesson.join(student) for student in lesson.roster[:2])
        me = KeyboardWindow(window).sit_as(maya)
        me.activate(me.page.get_by_role("link", name="My words"))
        me.sees("Your chest is ready for treasure")
        lesson.console.command("start")
        me.page.wait_for_url("**/play/")
