"""The lobby, the child's settings, reading aloud and announcements."""

import re

from playwright.sync_api import expect

from tests.support.sockets import Lesson
from tests.support.static_files import static_url
from tests.support.windows import KeyboardWindow

# Chromium has no voices here, so these stand in for a Chromebook's: one on the device, and one that is not.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text; } };
  speechSynthesis.getVoices = () => [
    {name: "far", lang: "en-US", default: true, localService: false}, {name: "near", lang: "en-GB", localService: true},
    {name: "lejos", lang: "es-US", localService: false}];
  speechSynthesis.speak = ({voice, text}) => spoken.push(`${voice.name}: ${text}`);
  speechSynthesis.cancel = () => spoken.push("hush");
"""
ANNOUNCING = """async (scripts) => {
  const { Announcer } = await import(`${scripts}play/announcer.js`);
  const { draw, h } = await import(`${scripts}dom.js`);
  const { prompt } = await import(`${scripts}play/parts.js`);
  const announcer = new Announcer(), region = document.body.lastChild, root = document.createElement("div");
  const said = [];
  const show = (...parts) => (draw(root, parts), announcer.listen(root));
  const hears = (sentence) => new Promise((resolve) => {
    const check = () => (said.includes(sentence) ? resolve() : setTimeout(check, 10));
    check();
  });
  const note = (changes) => said.push(...changes.flatMap(({addedNodes}) => [...addedNodes].map((p) => p.textContent)));
  new MutationObserver(note).observe(region, {childList: true});
  show(prompt("Fleeting"), h("p", {"data-say": ""}, "News"));
  show(prompt("Your turn", "Small print"));
  await hears("Small print");
  show(prompt("Wait"));
  show(prompt("Again", "Small print"), prompt("Last"));
  await hears("Last");
  announcer.repeat();
  await null;
  return said;
}"""


def test_a_child_picks_a_creature_feeds_it_and_sets_up_the_screen_by_keyboard(server, window):
    with Lesson(server, students=3, pace=10) as lesson:
        maya, omar = map(lesson.join, lesson.roster[:2])
        me = KeyboardWindow(window)
        page, keys = me.page, me.page.keyboard
        page.add_init_script(VOICES)
        me.sit_as(maya).sees("Pick your creature")
        me.reach(page.get_by_role("radio", checked=True))
        keys.press("ArrowRight")
        avatar = page.locator(".pet .creature").get_attribute("data-avatar")
        expect(page.get_by_role("radio", name=avatar)).to_be_checked()
        keys.type("q" + re.search("“(.*)”", page.locator(".wish").inner_text())[1])
        assert page.locator(".pet").evaluate("pet => pet.style.getPropertyValue('--fed')") == "1"

        keys.press("Alt+L")
        assert page.evaluate("spoken")[1] == "near: The game starts soon."
        assert not page.evaluate(f"import({static_url('js/play/speech.js')}).then((speech) => speech.canSpeak('es'))")

        keys.press("Alt+S")
        with page.expect_response(lambda response: "largeText" in (response.request.post_data or "")):
            me.activate(page.get_by_role("switch", name="Bigger words"))
        me.passes_axe()
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-large-text", "")
        me.sees("Pick your creature")
        me.fits("lobby-large-text")

        lesson.console.command("start")
        assert avatar in omar.until(lambda child: child.latest["room"]["place"]["avatars"])
        expect(page.locator(".seat.mine .creature")).to_have_attribute("data-avatar", avatar)
        keys.press("Alt+H")
        me.sees("Right now")
        keys.press("Escape")
        expect(me.box).to_be_focused()

        keys.press("Alt+L")
        assert page.evaluate("spoken.at(-1)").startswith("near: ")
        lesson.console.command("pause")
        me.sees("Eyes on your teacher")
        assert page.evaluate("spoken.at(-1)") == "hush"


def test_a_screen_reader_hears_news_at_once_and_only_instructions_that_last(server, window):
    page = window()
    page.goto(server.url)
    first_time, on_request = ["News", "Your turn", "Small print", "Again", "Last"], ["Again", "Small print", "Last"]
    assert page.evaluate(ANNOUNCING, page.evaluate(static_url("js/"))) == first_time + on_request
