"""The console in Chromium, with the children on real sockets."""

import re
import signal
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from classrooms.simulation.pages import OpenSession
from tests.support.accessibility import all_faults
from tests.support.servers import NO_WAITS, running_server
from tests.support.sockets import NAMES, Lesson
from tests.support.windows import CUT_OFF, open_as


class Teacher:
    """A lesson with no clocks, and its console in a window."""

    def __init__(self, page, lesson):
        self.page, self.lesson = page, lesson
        open_as(page, lesson.server.teacher, f"/sessions/{lesson.session.id}/")
        self.table = page.get_by_role("group", name="Table 1")
        self.needs = page.locator(".need")

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def need(self, text):
        return self.needs.filter(has_text=text)

    def name(self, child):
        return sorted(NAMES[: len(self.lesson.roster)])[self.lesson.roster.index(child.student)].split()[0]

    def row(self, child):
        return self.table.get_by_role("group", name=self.name(child))

    def sees(self, text):
        expect(self.page.locator("main").get_by_text(text).locator("visible=true")).to_have_count(1)

    def finish(self, how):
        self.press("Finish…")
        self.press(how)


@pytest.fixture
def teach(window):
    with ExitStack() as lessons:
        yield lambda server, *args, expected_errors=None, **choices: Teacher(
            window(expected_errors), lessons.enter_context(Lesson(server, *args, pace=0, **choices))
        )


def all_reach(children, phase):
    for child in children:
        child.until(lambda child: child.table["phase"] == phase)


def open_story(children):
    """The opener plays a word, and everyone sees it."""
    word = children[0].play_word()
    for child in children:
        child.until(lambda child: child.story)
    return word, children[0].table["play"]["story"][0]["seq"]


def test_start_pause_add_time_and_finish(server, teach):
    teacher = teach(server, 3)
    children = [teacher.lesson.join(student) for student in teacher.lesson.roster[:2]]
    teacher.sees("2 of 3 joined")
    teacher.press("Start now")
    all_reach(children, "writing")

    teacher.press("Pause everyone")
    children[0].until(lambda child: child.table["frozen"] == "paused")
    teacher.sees("Everyone is paused")
    teacher.press("+5 minutes")
    teacher.sees(re.compile("2[45] minutes left"))
    teacher.press("Resume")
    children[0].until(lambda child: child.table["frozen"] is None)

    teacher.finish("Finish after this hand")
    teacher.sees("Each table stops after this hand")
    teacher.finish("Finish now")
    all_reach(children, "over")
    teacher.page.get_by_role("link", name="Full report").click()
    expect(teacher.page.get_by_role("link", name="Progress", exact=True)).to_have_attribute("aria-current", "page")


def test_skip_and_sit_out_by_keyboard_while_snapshots_arrive(server, teach):
    teacher = teach(server, 2)
    opener, other = teacher.lesson.seat()
    expect(teacher.table).to_contain_text("Hand 1 · writing")
    expect(teacher.table).not_to_contain_text(re.compile("cards|still to play"), use_inner_text=True)
    keyboard = teacher.page.keyboard
    teacher.table.locator("summary").press("Enter")
    keyboard.press("Tab")
    expect(teacher.row(opener).get_by_role("button", name="Skip")).to_be_focused()
    keyboard.press("Enter")
    other.until(lambda child: child.table["play"]["writer"] is None)

    sit_out = teacher.row(other).get_by_role("button", name="Sit out")
    sit_out.focus()
    expect(teacher.table).to_contain_text(other.play_word(), ignore_case=True)
    expect(sit_out).to_be_focused()
    keyboard.press("Enter")
    opener.until(lambda child: child.table["frozen"] == "too_few")
    teacher.press(f"Bring back {teacher.name(other)}", teacher.need("Table 1 is paused"))
    opener.until(lambda child: child.table["frozen"] is None)


def test_settle_a_vote(server, teach):
    teacher = teach(server, 3, objections="on")
    children = teacher.lesson.seat()
    word, about = open_story(children)
    assert children[1].move("object", about=about) == "moved"
    vote = teacher.need(f"Table 1 is voting on “{word}”")
    expect(vote).to_be_visible()
    teacher.table.locator("summary").click()
    assert all_faults(teacher.page) == []
    teacher.press("Reject", vote)
    children[2].until(lambda child: child.story == [] and child.table["vote"] is None)
    expect(teacher.needs).to_have_count(0)


def test_a_table_of_two_refers_its_objection(server, teach):
    teacher = teach(server, 2, objections="on")
    children = teacher.lesson.seat()
    word, about = open_story(children)
    children[1].move("object", about=about)
    teacher.press("Take back", teacher.need(f"does “{word}” fit?"))
    children[0].until(lambda child: child.table["play"]["story"][0]["taken_back"])


def test_flagged_and_blocked_words_stay_hidden_until_clicked(server, teach):
    teacher = teach(server, 3)
    author, flagger, _ = children = teacher.lesson.seat()
    word, about = open_story(children)
    flagger.move("flag", about=about)
    flag = teacher.need("a word was flagged")
    secret = flag.get_by_text(f"{teacher.name(flagger)} flagged “{word}”, played by {teacher.name(author)}.")
    expect(secret).to_be_attached()
    expect(secret).to_be_hidden()
    flag.get_by_text("Show").click()

    flagger.move("take_floor", card=flagger.letter())
    blocked = f"{flagger.you['play']['card']}-shit"
    flagger.move("play_word", text=blocked)
    expect(teacher.need("a word was blocked").get_by_text(blocked)).to_be_attached()
    flagger.move("play_word", text=blocked + "s")
    expect(teacher.need("2 words were blocked").get_by_text(blocked)).to_have_count(2)
    expect(teacher.page.get_by_text(blocked).locator("visible=true")).to_have_count(0)
    expect(secret).to_be_visible()
    teacher.press("Dismiss")
    expect(teacher.page.get_by_role("region", name="Needs you")).to_be_focused()
    teacher.press("Allow")
    expect(teacher.needs).to_have_count(0)
    assert author.story == [word]


def test_take_back_a_word_and_hide_the_story_in_recall(server, teach):
    teacher = teach(server, 2)
    children = teacher.lesson.seat()
    open_story(children)
    second = children[1].play_word()
    teacher.table.locator(".words button").first.click()
    teacher.press("Take back")
    children[1].until(lambda child: child.table["play"]["story"][0]["taken_back"])
    expect(teacher.table.locator(".words button")).to_have_text(["(taken back)", second])

    teacher.table.locator("summary").click()
    teacher.press("End the story and start recall")
    teacher.sees("Story hidden during recall")
    expect(teacher.table.locator(".words button")).to_have_count(0)


def test_a_second_browser_waits_for_the_teacher(server, teach):
    teacher = teach(server, 2)
    first, _ = teacher.lesson.seat()
    for answer, standing in [("Refuse", "denied"), ("Let in", "seated")]:
        second = teacher.lesson.join(first.student)
        teacher.press(answer, teacher.need(f"{teacher.name(first)} is asking to join"))
        second.until(lambda child, standing=standing: child.standing == standing)
        expect(teacher.needs).to_have_count(0)
    assert second.until(lambda child: child.you)["seat"] == 0


def test_a_latecomer_with_no_room_is_pointed_out(server, teach):
    teacher = teach(server, 5, table_size=2)
    lesson = teacher.lesson
    lesson.seat(2)
    for student in lesson.roster[2:4]:
        lesson.join(student).until(lambda child: child.standing == "seated")
    last = lesson.join(lesson.roster[4])
    teacher.press("Sit out", teacher.need(f"{teacher.name(last)} is waiting for a seat"))
    expect(teacher.needs).to_have_count(0)
    teacher.page.get_by_text("Who is here").click()
    teacher.press("Bring back")
    teacher.press("Seat at table 1", teacher.need("is waiting for a seat"))
    last.until(lambda child: child.standing == "seated" and child.you["seat"] == 4)


def test_rule_on_a_name_in_wes_x_can(server, teach):
    teacher = teach(server, 2, game="wes-x-can")
    bidder, other = children = teacher.lesson.seat()
    for child in children:
        child.move("choose_level", level=2)
    all_reach(children, "thinking")
    cards = [slot["card"] for slot in bidder.table["play"]["slots"] if slot]
    expect(teacher.table.locator(".letters li")).to_have_text(cards)
    name = f"{cards[0]}olomar Trevanel"
    assert [bidder.move("give_name", text=name), bidder.move("ready"), other.move("pass")] == ["moved"] * 3
    all_reach(children, "first_bid")
    bidder.move("place_bid", amount=1)
    bidder.move("ready")
    bidder.move("explain", field="music")
    all_reach(children, "vote")
    other.move("cast_vote", stands=False)
    teacher.press("No", teacher.need(f"is “{name}” a celebrity?"))
    expect(teacher.needs).to_have_count(0)
    expect(teacher.table).to_contain_text(name)


def test_keep_for_another_day_and_resume(server, teach):
    teacher = teach(server, 2)
    page, lesson = teacher.page, teacher.lesson
    word, _ = open_story(lesson.seat())
    teacher.finish("Keep for another day")
    teacher.sees("The games are kept")
    page.get_by_role("link", name="Start another lesson").click()
    teacher.press("Resume")
    code = page.locator("[data-code]").get_attribute("data-code")
    lesson.session = OpenSession(int(page.url.split("/")[-2]), code)
    for child in lesson.seat():
        child.until(lambda child: child.table["frozen"] is None and child.story == [word])
    expect(teacher.table).to_contain_text(word, ignore_case=True)


def test_a_table_that_stands_still_is_pointed_out(server, teach):
    teacher = teach(server, 2)
    opener, _ = teacher.lesson.seat()
    teacher.page.clock.install()
    teacher.page.reload()
    expect(teacher.table).to_contain_text("Hand 1 · writing")
    teacher.page.clock.fast_forward("02:00")
    stall = teacher.need("has not moved for a while")
    expect(stall.get_by_text(f"waiting for {teacher.name(opener)}")).to_be_attached()
    expect(teacher.page.locator("live-console")).to_have_attribute("data-link", "online")
    teacher.press("Skip", stall)
    opener.until(lambda child: child.table["play"]["writer"] is None)


def test_a_child_then_the_class_then_the_console_lose_the_connection(teach, tmp_path):
    with running_server(tmp_path, timings={**NO_WAITS, "heartbeat": 500, "silence": 2000}) as server:
        teacher = teach(server, 5, expected_errors=CUT_OFF)
        first, *others = teacher.lesson.seat()
        first.silent = True
        teacher.press("Sit out", teacher.need(f"{teacher.name(first)} lost the connection"))
        expect(teacher.needs).to_have_count(0)

        for child in others:
            child.silent = True
        expect(teacher.needs).to_contain_text(["so everyone is paused"])
        for child in others:
            child.silent = False
        expect(teacher.needs).to_have_count(0)

        teacher.press("Pause table 1")
        expect(resume := teacher.page.get_by_role("button", name="Resume table 1")).to_be_visible()
        expect(teacher.table).to_contain_text("paused")
        server.stop(signal.SIGKILL)
        teacher.sees("This page has lost its connection")
        teacher.press("Pause everyone")
        teacher.sees("not connected, so nothing was changed")
        server.start()
        expect(teacher.page.get_by_text("This page has lost its connection")).to_be_hidden()
        teacher.page.reload()
        expect(resume).to_be_visible()
        teacher.page.close()  # before the server stops under it
