"""One teacher's Story lesson for thirty, from a new account to the finale.

Set SCREENSHOTS to a folder to save the pictures of docs/teachers.md there, and shrink them with `pngquant 96`.
"""

import os
import re
from contextlib import ExitStack
from itertools import cycle, groupby
from pathlib import Path

import pytest
from playwright.sync_api import expect

from classrooms.simulation.pages import OpenSession, StudentBrowser
from classrooms.simulation.roster import made_up_names
from tests.support.servers import EMAIL, NO_WAITS, PASSWORD, new_server, own_storage
from tests.support.sockets import Child, Line
from tests.support.tales import SENTENCE
from tests.support.windows import CHROMEBOOK, CUT_OFF, SCREENS, MouseWindow, follow

HOST = "school.example"  # only shown: every window uses localhost
PROMPT = "A storm leaves us on a strange island."
TARGETS = ["ancient", "curious", "enormous", "explorers", "islands", "lanterns", "rescued", "treasures", "uncovered"]
NAMES = [name.split()[0] for name in made_up_names(30)]
EXPORT = "\n".join(
    [
        "Student ID,Last name,First name,Birthday,Status",
        *(f"{900 + row},Madeup,{name},2018-03-04,Active" for row, name in enumerate(NAMES)),
        "999,Pretend,Zoë,2018-05-06,Withdrawn",
    ]
)
# Chromium's offline mode refuses new sockets, but does not close an open one.
KEEP_SOCKET = "WebSocket = class extends WebSocket { constructor(url) { super(url); window.lastSocket = this; } }"


@pytest.fixture
def school(tmp_path):
    """A server with no teacher yet, where a latecomer and a lost connection wait until the teacher acts."""
    timings = {**NO_WAITS, "partner_wait": 600_000, "away": 600_000}
    with own_storage() as storage, new_server(tmp_path, {**storage, "TOUTILIX_HOSTS": HOST}, timings) as server:
        yield server


def test_a_whole_lesson_for_thirty(school, window):
    with ExitStack() as sockets:
        lesson = WholeLesson(school, window, sockets)
        lesson.sign_up_and_upload_the_class()
        lesson.choose_the_lesson()
        lesson.fill_the_lobby()
        lesson.write_the_stories()
        lesson.meet_three_troubles()
        lesson.answer_them()
        lesson.recall_a_story()
        lesson.finish_and_read_aloud()
        lesson.start_again()


def picture(page, name, size=CHROMEBOOK):
    if folder := os.environ.get("SCREENSHOTS"):
        page.set_viewport_size(size)
        page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")
        page.set_viewport_size(CHROMEBOOK)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def sees(page, *texts):
    for text in texts:
        expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def follow_to_popup(page, link):
    with page.expect_popup() as opened:
        page.get_by_role("link", name=link).click()
    return opened.value


class Robot(Child):
    beat_seconds = 1  # thirty at the usual rate would keep the server busy


class SecondTab(Robot):
    """A socket with a window's cookies, through which the test reads that child's cards."""

    def __init__(self, server, session, page):
        browser = StudentBrowser(server.url)
        browser.http.cookies.update({cookie["name"]: cookie["value"] for cookie in page.context.cookies()})
        Line.__init__(self, browser, f"/sockets/play/{session.id}/")


class WholeLesson:
    """Amir, Elena and Noah have windows, and the others are scripted. Noah and Olga are late."""

    def __init__(self, server, window, sockets):
        self.server, self.window, self.sockets = server, window, sockets
        self.teacher = window(reduced_motion="reduce")
        self.children, self.screens, self.stories = {}, {}, {}

    def sign_up_and_upload_the_class(self):
        page = self.teacher
        page.goto(self.server.invitation)
        page.get_by_label("Email").fill(EMAIL)
        page.get_by_label("Password").fill(PASSWORD)
        picture(page, "sign-up")
        press(page, "Create account")
        page.get_by_label("Classroom name").fill("Room 12")
        file = {"name": "room-12.csv", "mimeType": "text/csv", "buffer": EXPORT.encode()}
        page.get_by_label("Or upload a file").set_input_files(file)
        picture(page, "new-classroom")
        press(page, "Continue")
        sees(page, "30 will be added", "1 row will be skipped", "1 skipped")
        picture(page, "preview")
        press(page, "Create classroom")
        sees(page, "Added 30 students.")

    def choose_the_lesson(self):
        page = self.teacher
        page.get_by_label("Pace").select_option(label="No clock")
        page.get_by_text("Story prompt and target words").click()
        page.get_by_label("Story prompt").fill(PROMPT)
        page.get_by_label("Target words").fill(", ".join(TARGETS))
        picture(page, "lesson", {"width": 1366, "height": 1040})
        follow(page.get_by_role("button", name="Start the session"))
        sees(page, "Nobody has joined yet", HOST)
        code = page.locator("[data-code]").get_attribute("data-code")
        self.session = OpenSession(int(page.url.split("/")[-2]), code)
        self.ids = StudentBrowser(self.server.url).names(code)
        assert sorted(self.ids) == sorted(NAMES)

    def fill_the_lobby(self):
        self.wall = follow_to_popup(self.teacher, "Projector")
        sees(self.wall, "Who will be first?", HOST)
        for name in ("Amir", "Elena"):
            self.join_in_a_window(name).sees(f"You’re in, {name}!")
        for name in NAMES:
            if name not in ("Amir", "Elena", "Noah", "Olga"):
                self.add(name, Robot(self.server, self.session, self.ids[name]))
        sees(self.teacher, "28 of 30 joined")
        sees(self.wall, "28 players are here", "Amir")
        expect(self.wall.get_by_text("Noah")).to_have_count(0)
        picture(self.teacher, "lobby")
        picture(self.wall, "projector-lobby")
        press(self.teacher, "Start now")
        for child in self.children.values():
            child.until(lambda child: child.standing == "seated" and child.table["phase"] == "writing")
        sees(self.wall, "Table 7", PROMPT)

    def write_the_stories(self):
        seats = sorted(self.children, key=lambda name: (self.children[name].table_id, self.children[name].you["seat"]))
        self.tables = [list(names) for _, names in groupby(seats, lambda name: self.children[name].table_id)]
        assert [len(names) for names in self.tables] == [4] * 7
        for number, names in enumerate(self.tables, 1):
            story = self.stories[number] = []
            for words, name in zip(SENTENCE, cycle(names), strict=False):
                story.append(self.play(name, words))
                for tablemate in names:
                    self.children[tablemate].until(lambda child, story=story: child.story == story)
            expect(self.panel(number).locator(".words button")).to_have_text(self.words(story))
        for name, screen in self.screens.items():
            screen.sees(PROMPT)
            expect(screen.page.locator(".word .ink")).to_have_text(self.words(self.stories[self.number_of(name)]))
        expect(self.wall.locator("body")).to_contain_text(re.compile(r"35\s*words"))
        picture(self.screens["Amir"].page, "table")
        picture(self.wall, "projector-playing")

    def meet_three_troubles(self):
        amir, elena = self.screens["Amir"], self.screens["Elena"]
        self.children["Elena"].close()
        elena.page.context.set_offline(True)
        elena.page.evaluate("lastSocket.close()")
        elena.sees("Your cards are safe")

        self.join_in_a_window("Noah")
        sees(self.teacher, "Noah is waiting for a seat")
        self.screens["Noah"].sees("Finding a table for you")

        self.blocked = f"{self.children['Amir'].letter().lower()}-shit"
        amir.tap_card(self.blocked[0].upper())
        amir.send(self.blocked, "Play it")
        amir.sees("That word isn’t for our story")
        amir.sees("Your table can’t see this.")
        sees(self.teacher, "a word was blocked")
        expect(self.teacher.get_by_text(self.blocked)).to_be_hidden()
        picture(amir.page, "blocked")

        sees(self.teacher, "Elena lost the connection")
        picture(elena.page, "offline")
        picture(self.teacher, "console")
        picture(self.teacher, "console-tablet", SCREENS["tablet"])

    def answer_them(self):
        amir, elena = self.screens["Amir"], self.screens["Elena"]
        blocked = self.need("a word was blocked")
        blocked.get_by_text("Show").click()
        sees(blocked, f"Amir typed “{self.blocked}”")
        self.answer(blocked, "Dismiss")
        amir.press("Put back")
        assert not [name for name, child in self.children.items() if name != "Amir" and "-shit" in str(child.frames)]

        hand = elena.hand()
        self.answer(self.need("Elena lost the connection"), "Sit out")
        elena.page.context.set_offline(False)
        expect(elena.page.locator("play-room").get_by_text("Your cards are safe")).to_be_hidden()
        self.children["Elena"].connect()
        panel = self.panel(self.number_of("Elena"))
        panel.locator("summary").click()
        picture(self.teacher, "players")
        press(panel.get_by_role("group", name="Elena"), "Bring back")
        panel.locator("summary").click()
        self.children["Elena"].until(lambda child: child.table["seats"][child.you["seat"]] == "playing")
        expect(elena.page.locator(".hand .card")).to_have_count(len(hand))
        assert elena.hand() == hand

        self.answer(self.need("Noah is waiting for a seat"), "Seat at table")
        self.screens["Noah"].sees("You’ll get cards in the next hand.")
        olga = self.add("Olga", Robot(self.server, self.session, self.ids["Olga"]))
        olga.until(lambda child: child.table)  # the last to come has no partner to wait for
        sees(self.teacher, "30 of 30 connected")
        sees(self.wall, "Noah", "Olga")

    def recall_a_story(self):
        number, amir = self.number_of("Amir"), self.screens["Amir"]
        panel = self.panel(number)
        panel.locator("summary").click()
        press(panel, "End the story and start recall")
        sees(panel, "Story hidden during recall")
        panel.locator("summary").click()
        step = None
        for place, word in enumerate(self.stories[number], 1):
            amir.sees(f"Card {place} of 5.")
            for name in self.tables[number - 1]:
                child = self.children[name]
                child.until(lambda child, step=step: child.table["phase"] == "recall" and child.table["step"] != step)
                child.until(lambda child: child.you["awaited"])
            step = child.table["step"]
            amir.send(word, "That’s it")
            for name in set(self.tables[number - 1]) - {"Amir"}:
                assert self.children[name].move("recall", text=word) == "moved"
        amir.sees("You remembered 5 of 5.")
        picture(amir.page, "results")

    def finish_and_read_aloud(self):
        page, number = self.teacher, self.number_of("Amir")
        press(page, "Finish…")
        picture(page, "finish")
        press(page, "Finish now")
        for screen in self.screens.values():
            expect(screen.page.locator(".finale")).to_be_visible()
        picture(self.screens["Amir"].page, "child-finale")
        sees(self.wall, "Look what we made together!")
        self.wall.close()
        picture(page, "ended")
        follow(page.get_by_role("link", name="See the summary"))
        sees(page, "0 of 7 OK’d", "No flag is open")
        expect(page.locator(".htmx-added")).to_have_count(0)  # what htmx has just swapped in does not work yet
        story = " ".join(self.stories[number]).capitalize() + "…"
        press(page.locator(".told", has_text=f"Table {number}"), "OK")
        sees(page, "1 of 7 OK’d", story)
        picture(page, "summary")

        wall = follow_to_popup(page, "Show the finale")
        slides = {"totals": "Look what we made together!", "awards": "A cheer for every table", "story": story}
        for name, text in slides.items():
            sees(wall, text)
            picture(wall, f"finale-{name}")
            wall.keyboard.press("PageDown")
        sees(wall, "Thanks for playing!")

    def start_again(self):
        page = self.teacher
        page.goto(f"{self.server.url}/classrooms/")
        picture(page, "next-time")
        page.get_by_role("button", name="Start Story, 20 min").click()
        sees(page, "Nobody has joined yet", PROMPT)

    def join_in_a_window(self, name):
        screen = self.screens[name] = MouseWindow(self.window, expected_errors=CUT_OFF)
        screen.page.add_init_script(KEEP_SOCKET)
        screen.page.goto(self.server.url)
        screen.send(self.session.code, "Go")
        screen.press(name)
        screen.sees("Don’t tell anyone")
        picture(screen.page, "secret")
        screen.learn_secret()
        screen.page.wait_for_url("**/play/")
        self.add(name, SecondTab(self.server, self.session, screen.page))
        return screen

    def add(self, name, child):
        self.sockets.callback(child.close)
        self.children[name] = child
        return child

    def play(self, name, words):
        child = self.children[name]
        card = child.letter()
        if screen := self.screens.get(name):
            expect(screen.page.locator(".word .ink")).to_have_count(len(child.story))
            if child.story:
                screen.tap_card(card)
            if words[card] in TARGETS:
                expect(screen.page.locator(".ideas")).to_contain_text(words[card])
            screen.send(words[card], "Play it")
        else:
            assert child.you["play"]["card"] or child.move("take_floor", card=card) == "moved"
            assert child.move("play_word", text=words[card]) == "moved"
        return words[card]

    def words(self, story):
        return [re.compile(word, re.IGNORECASE) for word in story]

    def number_of(self, name):
        return next(number for number, names in enumerate(self.tables, 1) if name in names)

    def panel(self, number):
        return self.teacher.get_by_role("group", name=f"Table {number}")

    def need(self, text):
        return self.teacher.locator(".need", has_text=text)

    def answer(self, need, button):
        need.get_by_role("button", name=button).click()
        expect(need).to_have_count(0)
