"""Students and a teacher in Chromium windows. Each student uses one way of working the page, and no other."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.support.accessibility import axe_faults
from tests.support.processes import eventually
from tests.support.sockets import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

CHROMEBOOK = {"width": 1366, "height": 650}
SCREENS = {
    "tablet": {"width": 768, "height": 1024},
    "phone": {"width": 390, "height": 800},
    "zoomed": {"width": 683, "height": 325},
    "chromebook": CHROMEBOOK,
}
MOST_TABS = 40
# What Chromium and htmx log while a test keeps a window from its server.
CUT_OFF = r"net::ERR_|WebSocket connection to .* failed|htmx:(afterRequest|sendError)"

# Whatever scrolls, or has a button or a card out of reach.
MISFITS = """async (mayScroll) => {
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const page = document.documentElement, bottom = mayScroll ? page.scrollHeight : innerHeight;
  const scrolling = [page, ...document.querySelectorAll("fit-text, dialog[open]")].filter(
    (box) => box.scrollWidth > box.clientWidth + 1 || (!mayScroll && box.scrollHeight > box.clientHeight + 1));
  const outside = [...document.querySelectorAll("button, input, .card, .seat")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.left < 0 || box.right > innerWidth || (!part.closest("dialog, fit-text") && box.bottom > bottom);
  });
  return [...scrolling, ...outside].map((part) => `${part.tagName}.${part.className}`);
}"""

# Asks again when the page or the focus changes. `expect` polls, ever more slowly, at several round trips each time.
UNTIL = """([argument, patience]) => new Promise((resolve, reject) => {
  const condition = CONDITION;
  const stop = (settle, value) =>
    (changes.disconnect(), removeEventListener("focusin", check), clearTimeout(timer), settle(value));
  const check = () => { const value = condition(argument); if (value) stop(resolve, value); };
  const changes = new MutationObserver(check);
  const timer = setTimeout(() => stop(reject, Error(`gave up waiting on ${document.body.innerText}`)), patience);
  changes.observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
  addEventListener("focusin", check);
  check();
})"""
READY_TO_TYPE = """() => document.activeElement.matches("input.box")"""
# The middle of a button that can be pressed, and that nothing covers.
SPOT = """(label) => {
  const button = [...document.querySelectorAll("button")].findLast((each) => each.textContent.includes(label));
  if (!button || button.matches(":disabled, [aria-disabled=true]")) return;
  const box = button.getBoundingClientRect(), spot = [box.x + box.width / 2, box.y + box.height / 2];
  return button.contains(document.elementFromPoint(...spot)) && spot;
}"""


class MouseWindow:
    options = {}

    def __init__(self, window, **options):
        self.page = window(**{"reduced_motion": "reduce", **self.options, **options})
        self.box = self.page.locator("input.box")
        self.labels_used = set()

    def until(self, condition, argument=None):
        """What this JavaScript function returns, as soon as it is truthy."""
        return self.page.evaluate(UNTIL.replace("CONDITION", condition), [argument, PATIENCE * 1000])

    def activate(self, target):
        target.click()

    def write(self, text):
        self.activate(self.box)
        self.until(READY_TO_TYPE)
        self.page.keyboard.insert_text(text)

    def send(self, text, label):
        self.write(text)
        self.press(label)

    def send_again(self, text, label):
        """A cheaper `send` for a whole game. After the first time, it trusts the box to take the focus by itself."""
        if label not in self.labels_used:
            self.labels_used.add(label)
            self.send(text, label)
            return
        self.until(READY_TO_TYPE)
        self.page.keyboard.insert_text(text)
        self.submit(label)

    def submit(self, label):
        self.page.mouse.click(*self.until(SPOT, label))

    def tap_card(self, card):
        self.activate(self.page.locator(f'button.card[data-card="{card}"]:not([aria-pressed="true"])').first)

    def press(self, label):
        self.activate(self.page.get_by_role("button", name=label).last)

    def join(self, server, code, name):
        self.name = name
        self.page.goto(server.url)
        self.send(code.lower(), "Go")
        self.press(name)
        self.page.locator("[name=step], play-room").first.wait_for()
        if self.page.locator("[data-secret]").count():
            self.learn_secret()
        elif self.page.locator("[name=step]").count():
            self.press("Ask my teacher")
        self.page.wait_for_url("**/play/")
        return self

    def learn_secret(self):
        self.sees("Don’t tell anyone")
        self.page.wait_for_load_state()
        self.secret = self.page.locator("[data-secret]").evaluate_all("all => all.map(each => each.dataset.secret)")
        self.press("I’ve got it")
        self.tap_secret(self.secret)

    def tap_secret(self, secret):
        for picture in secret:
            self.choose(self.page.get_by_role("radio", name=picture, exact=True))
        self.press("Go")

    def choose(self, radio):
        self.activate(radio)

    def sit_as(self, child):
        """Open the page as a second tab of a scripted child's browser."""
        open_as(self.page, child.browser, "/play/")
        return self

    def sees(self, text):
        expect(self.page.locator("body > :not([aria-live])").get_by_text(text).first).to_be_visible()

    def hand(self):
        return "".join(self.page.locator(".hand .card").evaluate_all("cards => cards.map(card => card.dataset.card)"))

    def fits(self, scene):
        """The scene fits every screen, and axe finds no fault. Set SCREENSHOTS to a folder to look at it too."""
        self.page.wait_for_load_state()
        for screen, size in SCREENS.items():
            self.page.set_viewport_size(size)
            misfits = self.page.evaluate(MISFITS, screen in ("phone", "zoomed"))
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=Path(folder) / f"{screen}-{scene}.png", full_page=True)
            assert misfits == [], f"{scene} on a {screen} screen"
        self.passes_axe()

    def passes_axe(self):
        assert axe_faults(self.page) == []


class TouchWindow(MouseWindow):
    options = {"has_touch": True}

    def activate(self, target):
        target.tap()

    def press(self, label):
        self._tap_aside()
        super().press(label)

    def tap_card(self, card):
        self._tap_aside()
        super().tap_card(card)

    def submit(self, label):
        self._tap_aside()
        self.page.touchscreen.tap(*self.until(SPOT, label))

    def _tap_aside(self):
        """Or two quick taps in one spot would be a double tap, which counts once."""
        self.page.touchscreen.tap(1, 1)


class KeyboardWindow(MouseWindow):
    def activate(self, target):
        target.wait_for()
        self.page.wait_for_load_state()
        self.page.keyboard.press("Tab")  # a button that took the focus by itself ignores Enter for a moment
        self.page.keyboard.press("Shift+Tab")
        self.reach(target)
        self.page.keyboard.press("Enter")

    def choose(self, radio):
        row = self.page.locator(f'[name="{radio.get_attribute("name")}"]')
        self.reach(row.first)
        self.page.keyboard.press("Space")
        while not radio.is_checked():
            self.page.keyboard.press("ArrowRight")

    def reach(self, target):
        for _ in range(MOST_TABS):
            if target.evaluate("target => target === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def write(self, text):
        expect(self.box).to_be_focused()
        self.page.keyboard.type(text)

    def send(self, text, label):
        self.write(text)
        self.submit(label)

    def submit(self, label):
        self.page.keyboard.press("Enter")

    def tap_card(self, card):
        self.page.keyboard.press({"*": "."}.get(card, card.lower()))


def open_as(page, browser, path):
    cookies = browser.http.cookies.items()
    page.context.add_cookies([{"name": name, "value": value, "url": browser.url} for name, value in cookies])
    page.goto(browser.url + path)
    return connected(page)


def connected(page):
    """A console can draw its buttons before its line has answered a heartbeat. Other pages have nothing to wait for."""
    expect(page.locator("live-console:not([data-link=online])")).to_have_count(0)
    return page


def follow(control):
    """Click through to another page, and wait for its scripts: a button can show before it works."""
    with control.page.expect_navigation():
        control.click()
    connected(control.page)


def caught_up(teacher, session):
    """Wait for the worker. A report that is behind reloads by itself, whatever a test is doing there."""
    eventually(lambda: not teacher.http.get(f"/sessions/{session}/records.json").json()["behind"])
