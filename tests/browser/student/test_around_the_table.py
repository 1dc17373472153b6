"""Joining, waiting, pauses, reloads, outages and clocks."""

import re
import signal
from typing import get_args

import pytest
from playwright.sync_api import expect

from games.rules.refusals import Reason
from games.rules.story import state as story
from games.rules.wes_x_can import state as wes_x_can
from tests.support.servers import NO_WAITS, running_server
from tests.support.sockets import WORDS, Lesson
from tests.support.static_files import static_url
from tests.support.windows import CUT_OFF, KeyboardWindow, MouseWindow, TouchWindow, open_as


@pytest.fixture(scope="module")
def brisk_server(tmp_path_factory):
    """Only recall and the countdowns run out."""
    patient = dict.fromkeys(["fair_wait", "verdict", "level", "bid", "finish_name", "word", "results"], 60_000)
    timings = {**NO_WAITS, **patient, "recall": 7500, "countdown": 2500}
    with running_server(tmp_path_factory.mktemp("brisk"), timings=timings) as running:
        yield running


def test_every_reason_has_a_sentence(server, window):
    page = window()
    page.goto(server.url)

    def sentences(module, path):
        return page.evaluate(f"async () => (await import({static_url(f'js/play/{module}sentences.js')})).{path}")

    refusals = sentences("", "refusals")
    assert set(refusals) == set(get_args(Reason))
    assert all(refusals.values())
    assert set(sentences("story/", "text.returned")) >= set(get_args(story.ReturnReason))
    assert set(sentences("wes-x-can/", "text.returned")) == set(get_args(wes_x_can.ReturnReason))
    assert set(sentences("wes-x-can/", "text.verdict")) >= set(get_args(wes_x_can.Rejection))
    assert set(sentences("wes-x-can/", "text.fields")) == set(get_args(wes_x_can.Field))


def test_a_second_browser_needs_the_teachers_ok(server, window):
    with Lesson(server, students=8, pace=10) as lesson:
        first = TouchWindow(window).join(server, lesson.session.code, "Maya")
        first.sees("You’re in, Maya!")
        first.fits("lobby")
        second = MouseWindow(window)
        second.page.goto(server.url)
        second.send("AAA 111", "Go")
        second.sees("That code isn’t open")
        second.fits("code")
        second.box.clear()
        second.send(lesson.session.code, "Go")
        second.sees("Already in")
        second.fits("names")
        second.page.get_by_role("button", name="Maya").dblclick()
        second.press("Ask my teacher")
        second.sees("Is that you, Maya?")
        first.sees("You’re in, Maya!")
        open_as(window(), server.teacher, f"/sessions/{lesson.session.id}/").get_by_role(
            "button", name="Let in"
        ).click()
        second.sees("You’re in, Maya!")
        first.sees("You moved to another computer")
        second.press("Not you?")
        second.press("Omar")
        second.learn_secret()
        second.sees("You’re in, Omar!")


def test_help_pauses_sitting_out_and_the_finale(server, window):
    with Lesson(server, students=2, pace=10) as lesson:
        maya, omar = lesson.seat()
        me = KeyboardWindow(window).sit_as(maya)
        me.write(half := maya.you["play"]["card"].lower())
        me.press("How to play")
        me.sees("Christine Larquetout")
        me.fits("help")
        me.page.keyboard.press("Escape")
        lesson.console.command("pause")
        me.sees("Eyes on your teacher")
        me.fits("paused")
        lesson.console.command("resume")
        expect(me.box).to_be_focused()
        expect(me.box).to_have_value(half)
        lesson.console.command("sit_out", student=omar.student, out=True)
        me.sees("Waiting for more players")
        lesson.console.command("sit_out", student=maya.student, out=True)
        me.sees("Take a break")
        lesson.console.command("finish", ending="now")
        me.press("All done")
        me.sees("Type your class code")


def test_a_reload_and_a_killed_server_keep_seat_cards_and_half_typed_word(brisk_server, window):
    with Lesson(brisk_server, students=2, pace=0) as lesson:
        maya, omar = lesson.seat()
        first = maya.play_word()
        omar.until(lambda omar: omar.story)
        word = WORDS[omar.letter()]
        hand = omar.you["play"]["hand"]
        me = KeyboardWindow(window, expected_errors=CUT_OFF).sit_as(omar)
        me.write(word[:2])
        me.sees(f"Your word starts with {word[0].upper()}")
        me.page.reload()
        expect(me.box).to_have_value(word[:2])
        assert me.hand() == hand
        brisk_server.stop(signal.SIGKILL)
        me.sees("No connection")
        me.send(word[2:], "Play it")
        brisk_server.start()
        expect(me.page.locator(".word")).to_have_text([first, word])
        expect(me.page.get_by_text("No connection")).to_be_hidden()
        assert me.hand() == hand.replace(word[0].upper(), "", 1)


def test_the_fair_race_wait_counts_down_right_on_a_wrong_clock(brisk_server, window):
    with Lesson(brisk_server, order="fair", pace=10) as lesson:
        maya, *_ = lesson.seat()
        me = MouseWindow(window)
        me.page.clock.set_system_time("2011-01-01")
        me.sit_as(maya).sees("Start the story!")
        assert me.page.evaluate("new Date().getUTCFullYear()") < 2012
        drained = me.page.locator("clock-fill").evaluate("bar => bar.getAnimations()[0].overallProgress")
        assert 0 < drained < 0.8
        maya.play_word()
        me.sees(re.compile(r"You can play in (60|[45]\d)…"))


def test_a_name_typed_as_the_clock_runs_out_is_sent(brisk_server, window):
    with Lesson(brisk_server, students=2, game="wes-x-can", pace=1) as lesson:
        maya, omar = lesson.seat()
        me = MouseWindow(window).sit_as(omar)
        maya.move("choose_level", level=2)
        me.sees("Pick your level")
        omar.silent = True  # the server waits to hear from Omar, and must hear it from his window
        me.press("Level 2")
        me.write("Harry Potter")
        maya.until(lambda maya: maya.table["phase"] == "first_bid")
        omar.until(lambda omar: omar.you["play"]["name"]["typed"] == "Harry Potter")
        maya.move("place_bid", amount=6)
        me.sees("Can you beat 6?")
        me.press("Pass")
        maya.until(lambda maya: maya.table["phase"] == "finishing")
        maya.move("give_name", text="Zeus")
        maya.move("ready")
        me.sees(re.compile(r"That name is worth \d, not 6."))
        me.fits("verdict")


def test_a_recall_answer_typed_as_the_clock_runs_out_is_sent(brisk_server, window):
    with Lesson(brisk_server, students=2, pace=1) as lesson:
        maya, omar = lesson.seat()
        word = maya.play_word()
        me = KeyboardWindow(window).sit_as(omar)
        me.sees("Add the next word!")
        omar.silent = True
        lesson.console.command("at_table", table=maya.table_id, move={"type": "skip", "step": maya.table["step"]})
        me.sees("What was the first word?")
        me.write(word)
        me.sees("You remembered 1 of 1.")


def test_a_dead_key_outlasts_a_snapshot_and_the_browser_offers_no_help(server, window):
    with Lesson(server, students=2, pace=10) as lesson:
        maya, omar = lesson.seat()
        me = KeyboardWindow(window).sit_as(maya)
        me.write(letter := maya.you["play"]["card"].lower())
        devtools = me.page.context.new_cdp_session(me.page)
        devtools.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
        omar.move("draw")
        me.sees("6 cards")
        devtools.send("Input.insertText", {"text": "é"})
        expect(me.box).to_have_value(f"{letter}é")
        helps = me.box.evaluate("box => [box.spellcheck, box.autocorrect, box.translate, box.autocomplete]")
        assert helps == [False, False, False, "off"]
