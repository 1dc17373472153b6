"""A teacher and three students, by keyboard, mouse and touch, play each game until its cards run out."""

import re
import time
from collections import Counter
from itertools import cycle

from playwright.sync_api import expect

from games.lexicon.names import listed_names
from tests.support.sockets import NAMES, PATIENCE, WORDS
from tests.support.windows import KeyboardWindow, MouseWindow, TouchWindow, open_as

# What a child can see.
LOOK = """() => {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return {
    ...document.querySelector(".table").dataset,
    opening: all(".opening .card", (card) => card.dataset.card)[0],
    hand: all(".hand .card", (card) => card.dataset.card).join(""),
    board: all(".slot > .card:not(.resting)", (card) => card.dataset.card).join(""),
    story: all(".word .ink", (word) => word.textContent),
    lit: all(".seat.lit b", (name) => name.textContent)[0],
  };
}"""


class Table:
    def __init__(self, server, window, game):
        self.classroom = server.teacher.create_classroom("Room 12", NAMES[:3])
        self.teacher = open_as(window(reduced_motion="reduce"), server.teacher, f"/classrooms/{self.classroom}/")
        self.teacher.locator(f'label:has([value="{game}"])').click()
        self.teacher.get_by_label("Pace").select_option(label="No clock")
        self.teacher.get_by_role("button", name="Start the session").click()
        code = self.teacher.locator("[data-code]").first.get_attribute("data-code")
        self.students = [
            kind(window).join(server, code, name.split()[0])
            for kind, name in zip((KeyboardWindow, MouseWindow, TouchWindow), NAMES, strict=False)
        ]
        self.typed = {student.name: [] for student in self.students}
        self.step = "0"
        for student in self.students:
            student.page.locator(".table").wait_for()

    def next_step(self):
        """Wait for every window to move on, and say what the first shows."""
        for student in self.students:
            expect(student.page.locator(".table")).not_to_have_attribute("data-step", self.step)
        seen = self.students[0].page.evaluate(LOOK)
        self.step = seen["step"]
        return seen

    def lit(self):
        return next(student for student in self.students if student.page.evaluate(LOOK).get("lit") == "You")

    def everyone_presses(self, label):
        for student in self.students:
            student.press(label)

    def finish(self):
        for student in self.students:
            student.sees("The cards have run out!")
        self.students[0].fits("finale")
        expect(self.teacher.get_by_text("Finished").first).to_be_visible()

    def check_reports(self, link):
        for name, typed in self.typed.items():
            assert typed
            deadline = time.monotonic() + PATIENCE
            while missing := self._missing_from_report(name, typed, link):
                assert time.monotonic() < deadline, f"{name}'s page lacks {missing}"

    def _missing_from_report(self, name, typed, link):
        page = self.teacher
        page.goto(re.sub(r"(:\d+)/.*", rf"\1/classrooms/{self.classroom}/progress/", page.url))
        page.get_by_role("link", name="Show names").click()  # the session is still open
        page.locator("#students").get_by_role("link", name=name).first.click()
        lately = page.locator("section", has=page.get_by_role("link", name=link)).last.inner_text()
        page.get_by_role("link", name=link).last.click()
        expect(page).to_have_url(re.compile(r"/students/\d+/progress/\w+/"))
        everything = page.locator("main").inner_text()
        missing = [text for text in typed if everything.count(text) < typed.count(text)]
        return missing if typed[-1] in lately else [*missing, typed[-1]]


def write_story(table):
    """Returns the story. The opener plays most, so that hands are short."""
    opener, story = table.lit(), []
    for turn in cycle([opener, *table.students, *[opener] * 3]):
        seen = turn.page.evaluate(LOOK)
        if seen["phase"] != "writing" or not all(student.hand() for student in table.students):
            break
        story += play_card(table, turn, seen)
        for student in table.students:
            student.page.locator(
                f'.table:not([data-phase="writing"]), .word:nth-of-type({len(story)})'
            ).first.wait_for()
    return story


def play_card(table, student, seen):
    hand, letters = seen["hand"], seen.get("opening") or seen["hand"].strip("*!")
    sentence_is_open = "".join(seen["story"])[-1:].isalpha()
    if letters and not ("*" in hand and sentence_is_open):
        if not isinstance(student, KeyboardWindow) and not seen.get("opening"):
            student.tap_card(letters[0])
        student.send(word := WORDS[letters[0]], "Play it")
        table.typed[student.name].append(word)
        return [word]
    if "*" in hand and sentence_is_open:
        student.tap_card("*")
        return ["."]
    if "!" in hand:
        student.tap_card("!")
        return [""]
    if student.page.locator(".pile:not(.resting)").count():
        student.press("Draw")
        expect(student.page.locator(".hand .card")).to_have_count(len(hand) + 1)
    return []


def test_story_is_played_to_its_end_and_reported(server, window):
    table = Table(server, window, "story")
    while (phase := table.next_step()["phase"]) != "over":
        if phase == "writing":
            unasked = [word for word in write_story(table) if word]
        elif phase == "recall":
            word = unasked.pop(0)
            for student in table.students:
                student.press("Period") if word == "." else student.send(word, "That’s it")
        elif phase == "results":
            table.students[0].sees(re.compile(r"You remembered (\d+) of \1\."))
            table.everyone_presses("Next hand")
    table.finish()
    table.check_reports("Every word")
    table.everyone_presses("Play again")
    table.students[0].sees("Our story starts with")


def think(table, bidder, unused):
    """Everyone types a name. The bidder's has most of the cards, and only the bidder taps them."""
    for student in sorted(table.students, key=lambda student: student is not bidder):
        board = Counter(student.page.evaluate(LOOK)["board"])
        name = max(unused, key=lambda name: (board & unused[name]).total())
        cards = board & unused.pop(name)
        table.typed[student.name].append(name)
        if student is not bidder:
            student.write(name)
            student.press("Pass")
            continue
        student.send(name, "Check it")
        student.sees(f"We know this one: {name}")
        for card in cards.elements():
            student.tap_card(card)
        student.sees(f"{cards.total()} letter")
        student.press("Ready with")


def test_wes_x_can_is_played_to_its_end_and_reported(server, window):
    table = Table(server, window, "wes-x-can")
    unused = {name: Counter(name.upper()) for name in listed_names() if re.fullmatch(r"\w{3,} \w{3,}", name, re.A)}
    bidders = cycle([*table.students, *reversed(table.students)])
    while (phase := table.next_step()["phase"]) != "over":
        if phase == "levels":
            table.everyone_presses("Level 1")
        elif phase == "thinking":
            timekeeper = table.lit()
            think(table, bidder := next(bidders), unused)
        elif phase == "first_bid":
            timekeeper.press(re.compile(r"Bid \d") if timekeeper is bidder else "Pass")
        elif phase == "bidding":
            bidder.press(re.compile(r"Bid \d"))
        elif phase == "finishing":
            bidder.press("Show it")
        else:
            bidder.sees("You counted just right!")
            table.everyone_presses("Next round")
    table.finish()
    table.check_reports("Every name")
