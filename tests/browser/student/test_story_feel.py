"""What Story shows before the server answers, and what it says to a child who cannot see it."""

from playwright.sync_api import expect

from tests.browser.student.test_story_screen import empty_hand, in_step
from tests.support.sockets import WORDS, Lesson
from tests.support.windows import KeyboardWindow

# In one turn of the event loop, so that no answer can have come.
PLAY_AND_LOOK = """() => {
  document.querySelector("input.box").dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}));
  return document.querySelector(".coming")?.textContent;
}"""


def test_a_word_shows_at_once_and_the_story_is_told_on_request_until_recall(server, window):
    with Lesson(server, pace=10) as lesson:
        maya, omar, lucia = children = lesson.seat()
        me = KeyboardWindow(window).sit_as(maya)
        heard, card = me.page.locator("body > [aria-live]").first, maya.you["play"]["card"]
        expect(heard).to_contain_text(f"Our story starts with {card}.")
        expect(heard).to_contain_text("Your cards: ")

        me.write(first := WORDS[card])
        assert me.page.evaluate(PLAY_AND_LOOK) == first
        omar.until(lambda omar: omar.story == [first])
        expect(me.page.locator(".coming")).to_have_count(0)
        expect(me.page.locator(".stack .card")).to_have_attribute("data-card", card)

        me.write("+")
        maya.until(lambda maya: len(maya.you["play"]["hand"]) == 6)
        letter = maya.letter()
        in_step(children)
        omar.move("take_floor", card=omar.letter())
        me.sees("is writing…")
        me.activate(me.page.locator(f'.hand [data-card="{letter}"]').first)
        me.sees("Get your word ready, and play it next!")
        me.write(f"{letter}1")
        expect(heard).to_contain_text(f"The story so far: {first}")
        expect(me.box).to_have_value(letter)
        me.write("2")
        expect(heard).to_contain_text("You have won 0 cards.")
        me.write("1")

        omar.move("put_back")
        in_step(children)
        empty_hand(lucia)
        me.sees("What was the first word?")
        assert f"far: {first}" not in me.page.content()
        expect(me.page.locator(".stack, .play .lettered")).to_have_count(0)
        me.write("1")
        expect(heard).to_contain_text("No words yet.")
        me.page.keyboard.press("Alt+h")
        expect(me.page.locator("dialog[open]")).to_contain_text("Spelling does not count.")
