import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from bench.browser.first_visit import CARDS, visit
from bench.figures import Figure, say
from classrooms.simulation.pages import TeacherBrowser
from classrooms.simulation.server import Server

CPU_SLOWDOWN = 6
LINK = {"offline": False, "latency": 40, "downloadThroughput": 1_500_000 / 8, "uploadThroughput": 750_000 / 8}
TAPS = 10
BETWEEN_TAPS_MS = 700

# The time at which the first frame that holds the element has been drawn.
_WATCH = """
window.usable = new Promise((resolve, reject) => {
  const drawn = () => setTimeout(() => resolve(performance.now()));
  const look = () => (document.querySelector(SELECTOR) ? drawn() : requestAnimationFrame(look));
  requestAnimationFrame(look);
  setTimeout(reject, 30_000, Error("The page never became usable"));
});
"""
# Event Timing runs until the next frame is on the screen. That frame holds the answer only if the click itself gave it.
_TIME_NEXT_TAP = """(card) => {
  const before = card.ariaPressed, presented = [];
  const timing = new PerformanceObserver((list) => presented.push(...list.getEntries()));
  timing.observe({ type: "event", durationThreshold: 16 });
  let answered = false;
  addEventListener("click", () => (answered = card.ariaPressed !== before), { once: true });
  window.tapTime = () => {
    if (!answered) throw Error("The tap showed nothing");
    presented.push(...timing.takeRecords());
    timing.disconnect();
    return Math.max(16, ...presented.filter((event) => event.interactionId).map((event) => event.duration));
  };
}"""


class Run(NamedTuple):
    kilobytes: float
    code_page: float
    table: float
    worst_tap: float
    usual_tap: float


def run(quick: bool) -> list[Figure]:
    with (
        TemporaryDirectory(prefix="toutilix-bench-") as data,
        Server(Path(data), "toutilix_edu.settings") as server,
        sync_playwright() as playwright,
    ):
        teacher = TeacherBrowser(server.url)
        teacher.sign_up(server.invitation, "teacher@school.example", "a made-up password")
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        games = [[_measure(chromium, teacher, game) for _ in range(1 if quick else 3)] for game in CARDS]
    medians = [Run(*map(median, zip(*runs, strict=True))) for runs in games]
    worse = Run(*map(max, *medians))
    return [
        Figure("first_load_kb", worse.kilobytes, "received from the code page to the first move, fonts included"),
        Figure("usable_s", max(worse.code_page, worse.table), "with an empty cache, the slower of the next two"),
        Figure("code_page_s", worse.code_page, "until the code can be typed"),
        Figure("table_s", worse.table, "until the cards at a table can be tapped"),
        Figure("tap_ms", worse.worst_tap, f"from a touch to the card's answer: the worst of {TAPS} taps"),
        Figure("tap_median_ms", worse.usual_tap, "their median"),
    ]


def _measure(chromium: Browser, teacher: TeacherBrowser, game: str) -> Run:
    with _window(chromium) as page, _window(chromium, reduced_motion="reduce") as partner:
        kilobytes = visit(page, partner, teacher, game).total() / 1000
        cookies = page.context.storage_state()
        page.close()
        with _window(chromium) as cold:
            code_page = _load(cold, teacher.url, "#code")
        with _window(chromium, storage_state=cookies) as cold:
            table = _load(cold, f"{teacher.url}/play/", CARDS[game])
            taps = [_tap(cold, card) for card in islice(cycle(_letter_cards(cold, game)), TAPS)]
    say(f"{game}: {kilobytes:.1f} KB, {code_page:.2f} s, {table:.2f} s, taps of {[round(tap) for tap in taps]} ms")
    return Run(kilobytes, code_page, table, max(taps), median(taps))


@contextmanager
def _window(chromium: Browser, **options: Any) -> Iterator[Page]:
    with chromium.new_context(viewport={"width": 1366, "height": 650}, has_touch=True, **options) as context:
        yield context.new_page()


def _load(page: Page, url: str, selector: str) -> float:
    """Slows the page for good, and returns the seconds from navigation to the first paint with `selector`."""
    page.add_init_script(_WATCH.replace("SELECTOR", repr(selector)))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", LINK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.goto(url, wait_until="commit")
    return float(page.evaluate("usable")) / 1000


def _letter_cards(page: Page, game: str) -> list[Locator]:
    """One of each letter, so that every tap raises or lowers a card."""
    cards = page.locator(f"{CARDS[game]}:not(.resting)")
    cards.first.wait_for()
    faces = set(cards.evaluate_all("all => all.map((card) => card.dataset.card)"))
    return [page.locator(f'{CARDS[game]}[data-card="{letter}"]').first for letter in sorted(faces) if letter.isalpha()]


def _tap(page: Page, card: Locator) -> float:
    card.scroll_into_view_if_needed()  # waits until it has stopped moving
    box = card.bounding_box()
    assert box
    card.evaluate(_TIME_NEXT_TAP)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    return float(page.evaluate("tapTime()"))
