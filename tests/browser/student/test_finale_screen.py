"""The reveal of a name, sound, and the finale."""

from playwright.sync_api import expect

from tests.browser.student.test_wes_x_can_screen import UNLISTED, choose_levels, everyone_passes, reach
from tests.support.sockets import Lesson
from tests.support.windows import MouseWindow

# Notes each picture of the called name: how many of its letters are lit, and whether the outcome has been told.
WATCH = """() => {
  window.pictures = [];
  new MutationObserver(() => document.querySelector(".call mark") && pictures.push(
    [document.querySelectorAll(".call .lit").length, document.body.textContent.includes(" wins ")]
  )).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""
COUNT_TONES = """() => {
  window.tones = 0;
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (at) { tones++; start.call(this, at); };
}"""
IS_ON = """async (wanted) => {
  const { soundIsOn } = await import(new URL("sound.js", document.querySelector("script[src$='room.js']").src));
  while (soundIsOn() !== wanted) await new Promise(requestAnimationFrame);
}"""


def bid_with(children, bidder, name, amount):
    keeper = children[0]
    bidder.move("give_name", text=name)
    bidder.move("ready")
    everyone_passes([child for child in children if child is not bidder])
    reach(children, "first_bid")
    keeper.move("pass")
    reach(children, "bidding")
    assert bidder.move("place_bid", amount=amount) == "moved"


def test_the_teacher_turns_sound_on_and_off_and_a_name_lights_up_before_its_outcome(server, window):
    with Lesson(server, students=2, game="wes-x-can", pace=10) as lesson:
        keeper, omar = children = lesson.seat()
        choose_levels(children)
        me = MouseWindow(window, reduced_motion="no-preference").sit_as(keeper)
        me.sees("First countdown")
        me.page.evaluate(COUNT_TONES)
        card = me.page.locator(".board button").first
        card.click()
        me.sees("1 letter")
        assert not me.page.evaluate("performance.getEntries().some(({name}) => name.includes('sound-synth'))")

        lesson.console.command("set_sound", sound="on")
        me.page.evaluate(IS_ON, True)
        card.click()
        me.until("() => new Promise(function look(heard) { tones ? heard(true) : setTimeout(look, 20, heard); })")
        lesson.console.command("set_sound", sound="off")
        me.page.evaluate(IS_ON, False)

        me.page.evaluate(WATCH)
        tones = me.page.evaluate("tones")
        cards = {slot["card"] for slot in omar.table["play"]["slots"]}
        name = max(["Albert Einstein", "Pikachu", "Serena Williams"], key=lambda name: len(cards & {*name.upper()}))
        bid_with(children, omar, name, amount=1)
        me.until("() => pictures.some(([, told]) => told)")
        pictures = me.page.evaluate("pictures")
        assert (pictures[0], pictures[-1]) == ([0, False], [len(omar.table["play"]["calls"][0]["letters"]), True])
        assert me.page.evaluate("tones") == tones


def test_the_finale_shows_the_best_name_and_every_award_and_outlasts_a_reload(server, window):
    with Lesson(server, students=8, table_size=8, game="wes-x-can", pace=10) as lesson:
        keeper, omar, *others = children = lesson.seat()
        choose_levels(children)
        bid_with(children, omar, UNLISTED, amount=1)
        omar.until(lambda omar: omar.table["phase"] == "explaining")
        omar.move("explain", field="books")
        reach(children, "vote")
        for voter in [keeper, *others]:
            voter.move("cast_vote", stands=True)
        me = MouseWindow(window).sit_as(omar)
        me.sees("You win")
        lesson.console.command("finish", ending="now")
        me.sees("Your table’s best names")
        me.page.reload()
        expect(me.page.locator(".best-names").get_by_role("img")).to_have_accessible_name(UNLISTED)
        expect(me.page.locator(".honors li")).to_have_count(8)
        expect(me.page.locator(".honors .own")).to_contain_text(UNLISTED)
        me.sees("You found 1 famous name.")
        me.fits("finale-of-eight")


def test_the_finale_tells_the_story(server, window):
    with Lesson(server, students=2, pace=10) as lesson:
        maya, omar = lesson.seat()
        words = [maya.play_word()]
        omar.until(lambda omar: omar.story)
        words.append(omar.play_word())
        me = MouseWindow(window).sit_as(maya)
        me.sees(words[1])
        assert lesson.console.command("finish", ending="now") == "done"
        expect(me.page.locator(".our-story")).to_have_text(" ".join(words) + ".", ignore_case=True)
        me.sees("You wrote 1 word.")
        me.passes_axe()
