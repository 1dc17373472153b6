"""A teacher and three students in Chromium windows, who play a game until its cards run out."""

import re
import time
from collections import Counter
from itertools import cycle

from playwright.sync_api import expect

from games.lexicon.names import listed_names
from tests.support.sockets import NAMES, PATIENCE, WORDS
from tests.support.windows import KeyboardWindow, caught_up, open_as

# What a child can see, once the table has left a step, or the story has some words or is over.
# Reading ends by itself, so it is waited out.
LOOK = """({left, words}) => {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const seen = {
    ...document.querySelector(".table")?.dataset,
    opening: all(".opening .card", (card) => card.dataset.card)[0],
    hand: all(".hand .card", (card) => card.dataset.card).join(""),
    board: all(".slot > .card:not(.resting)", (card) => card.dataset.card).join(""),
    story: all(".word .ink", (word) => word.textContent),
    lit: all(".seat.lit b", (name) => name.textContent)[0],
  };
  const written = seen.phase !== "writing" || document.querySelectorAll(".word").length >= words;
  return seen.step && seen.step !== left && seen.phase !== "reading" && written && seen;
}"""


def look(student, left=None, words=0):
    return student.until(LOOK, {"left": left, "words": words})


class Table:
    """`kinds` make the three students from `window`. `each_step(table, seen)` is called once all show a new step."""

    def __init__(self, server, window, game, kinds, each_step=None, checked=()):
        self.server, self.each_step = server, each_step
        self.classroom = server.teacher.create_classroom("Room 12", NAMES[:3])
        self.teacher = open_as(window(reduced_motion="reduce"), server.teacher, f"/classrooms/{self.classroom}/")
        self.teacher.locator(f'label:has([value="{game}"])').click()
        self.teacher.get_by_label("Pace").select_option(label="No clock")
        for label in checked:
            self.teacher.get_by_label(label).check()
        self.teacher.get_by_role("button", name="Start the session").click()
        code = self.teacher.locator("[data-code]").first.get_attribute("data-code")
        self.console = self.teacher.url
        self.students = [
            kind(window).join(server, code, name.split()[0]) for kind, name in zip(kinds, NAMES[:3], strict=True)
        ]
        self.typed = {student.name: [] for student in self.students}
        self.step = "0"

    def next_step(self):
        """Wait for every window to move on, and say what the first shows."""
        seen, *_ = [look(student, left=self.step) for student in self.students]
        self.step = seen["step"]
        if self.each_step:
            self.each_step(self, seen)
        return seen

    def lit(self):
        return next(student for student in self.students if look(student).get("lit") == "You")

    def everyone_presses(self, label):
        for student in self.students:
            student.press(label)

    def finish(self):
        for student in self.students:
            student.sees("The cards have run out!")
        self.students[0].fits("finale")
        expect(self.teacher.get_by_text("Finished").first).to_be_visible()

    def check_reports(self, link):
        caught_up(self.server.teacher, self.console.split("/")[-2])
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
        seen = {student: look(student, words=len(story)) for student in table.students}
        if not all(each["phase"] == "writing" and each["hand"] for each in seen.values()):
            break
        story += play_card(table, turn, seen[turn])
    return story


def play_card(table, student, seen):
    hand, letters = seen["hand"], seen.get("opening") or seen["hand"].strip("*!")
    sentence_is_open = "".join(seen["story"])[-1:].isalpha()
    if letters and not ("*" in hand and sentence_is_open):
        if not isinstance(student, KeyboardWindow) and not seen.get("opening"):
            student.tap_card(letters[0])
        student.send_again(word := WORDS[letters[0]], "Play it")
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


def play_story(table):
    while (phase := table.next_step()["phase"]) != "over":
        if phase == "writing":
            unasked = [word for word in write_story(table) if word]
        elif phase == "recall":
            word = unasked.pop(0)
            for student in table.students:
                student.press("Period") if word == "." else student.send_again(word, "That’s it")
        elif phase == "results":
            table.students[0].sees(re.compile(r"You remembered (\d+) of \1\."))
            table.everyone_presses("Next hand")
    table.finish()


def think(table, bidder, unused):
    """Everyone types a name. The bidder's has most of the cards, and only the bidder taps them."""
    for student in sorted(table.students, key=lambda student: student is not bidder):
        board = Counter(look(student)["board"])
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


def play_wes_x_can(table):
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
