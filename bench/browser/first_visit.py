"""A student's way from the code page to cards that can be tapped, and every byte that it takes."""

from collections import Counter
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Page

from classrooms.simulation.pages import StudentBrowser, TeacherBrowser

NAMES = ["Zoë Núñez", "André Baptiste"]
CARDS = {"story": ".hand button.card", "wes-x-can": ".slot > button.card"}
_OPENERS = (
    "apple big cat dog egg fish green happy ice jump king little moon nice old pig queen red sun tall under very"
    " water xylophone yellow zebra"
)
_YOUR_WORD = ".seat.lit"
_ROOMS = count(1)


class Downloads(Counter[str]):
    """Bytes received by address, as they crossed the network: compressed, and with their headers."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._addresses: dict[str, str] = {}
        network = page.context.new_cdp_session(page)
        network.on("Network.requestWillBeSent", self._asked)
        network.on("Network.loadingFinished", self._finished)
        network.on("Network.webSocketFrameReceived", self._frame)
        network.send("Network.enable")

    def _asked(self, event: dict[str, Any]) -> None:
        if redirect := event.get("redirectResponse"):
            self["redirects"] += redirect["encodedDataLength"]
        self._addresses[event["requestId"]] = urlsplit(event["request"]["url"]).path

    def _finished(self, event: dict[str, Any]) -> None:
        self[self._addresses[event["requestId"]]] += event["encodedDataLength"]

    def _frame(self, event: dict[str, Any]) -> None:
        self["socket frames"] += len(event["response"]["payloadData"].encode())


def visit(page: Page, partner: Page, teacher: TeacherBrowser, game: str) -> Downloads:
    """In Spanish, which is the heavier. Both pages must be new."""
    classroom = teacher.create_classroom(f"Made-up class {next(_ROOMS)}", NAMES)
    session = teacher.open_session(classroom, game, pace=0)
    downloads = Downloads(page)
    _sign_in(page, teacher.url, session.code)
    _sit_down(partner, teacher.url, session.code)
    _open_story(page, partner) if game == "story" else _name_someone(page, partner)
    page.locator(f"{CARDS[game]}:not(.resting)").first.wait_for()
    page.evaluate("document.fonts.ready")
    return downloads


def _sign_in(page: Page, url: str, code: str) -> None:
    page.goto(url)
    page.get_by_role("button", name="Español").click()
    page.locator("[lang=es] #code").fill(code)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Zoë").click()
    page.locator("[data-secret]").first.wait_for()
    page.wait_for_load_state()
    secret = page.locator("[data-secret]").evaluate_all("all => all.map((each) => each.dataset.secret)")
    page.locator("[name=step][value=pick]").click()
    for picture in secret:
        page.locator(f"[type=radio][value={picture}]").check()
    page.locator("[name=step][value=practice]").click()
    page.locator(".lobby").wait_for()


def _sit_down(partner: Page, url: str, code: str) -> None:
    browser = StudentBrowser(url)
    browser.join(code, next(student for name, student in browser.names(code).items() if "André" in name))
    partner.context.add_cookies(
        [{"name": name, "value": value, "url": url} for name, value in browser.http.cookies.items()]
    )
    partner.goto(f"{url}/play/")


def _open_story(page: Page, partner: Page) -> None:
    letter = page.locator(".opening .card").get_attribute("data-card") or ""
    opener = partner if "André" in page.locator(_YOUR_WORD).inner_text() else page
    opener.locator("input.box").fill(next(word for word in _OPENERS.split() if word[0] == letter.lower()))
    opener.keyboard.press("Enter")


def _name_someone(page: Page, partner: Page) -> None:
    for player in (page, partner):
        player.locator("button.level").first.click()
    page.locator("input.box").fill("Benjamin Franklin")
    page.keyboard.press("Enter")
    page.locator(".known").wait_for()
