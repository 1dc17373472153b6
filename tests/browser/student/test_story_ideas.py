"""The teacher's prompt and target words, on a child's screen."""

from playwright.sync_api import expect

from tests.browser.student.test_story_screen import empty_hand, in_step
from tests.support.sockets import WORDS, Lesson
from tests.support.windows import KeyboardWindow

PROMPT = ("A storm strands the <b>whole class</b> on an island, and nobody knows the way home. " * 2)[:160]
IDEAS = {letter: f"{letter.lower()}orbleflump" for letter in WORDS}


def test_ideas_show_for_the_card_that_is_picked_and_never_in_recall(server, window):
    with Lesson(server, pace=10, prompt=PROMPT, target_words=", ".join(IDEAS.values())) as lesson:
        maya, omar, _ = children = lesson.seat()
        me = KeyboardWindow(window).sit_as(maya)
        ideas, heard = me.page.locator(".ideas b"), me.page.locator("[aria-live]")
        idea = IDEAS[maya.you["play"]["card"]]
        me.sees(PROMPT)
        expect(ideas).to_have_text([idea])
        expect(heard).to_contain_text(f"Ideas: {idea}.")
        me.send(idea, "Play it")
        omar.until(lambda omar: omar.story == [idea])
        assert "orbleflump" not in str(omar.you) + str(omar.table).replace(idea, "")
        expect(ideas).to_have_count(0)

        in_step(children)
        letter = maya.letter()
        expect(me.page.locator(".hand [data-ideas]")).to_have_count(sum(map(str.isalpha, me.hand())))
        omar.move("take_floor", card=omar.letter())
        me.tap_card(letter)
        expect(ideas).to_have_text([IDEAS[letter]])
        me.fits("ideas")

        omar.move("put_back")
        in_step(children)
        empty_hand(children[2])
        expect(me.page.locator(".table")).to_have_attribute("data-phase", "recall")
        expect(me.page.locator("body")).not_to_contain_text("orbleflump")
        expect(me.page.locator(".story-prompt, [data-ideas]")).to_have_count(0)
