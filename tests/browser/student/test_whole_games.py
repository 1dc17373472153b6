"""Three students play each game to its end: by keyboard alone, by touch on a tablet, and without WebSockets.

axe checks every kind of step on all three screens. The rarer steps are played at the start of a second game.
"""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.student.test_wes_x_can_screen import UNLISTED
from tests.support.sockets import WORDS
from tests.support.whole_games import Table, look, play_story, play_wes_x_can
from tests.support.windows import SCREENS, KeyboardWindow, MouseWindow, TouchWindow, connected

KINDS = (KeyboardWindow, partial(TouchWindow, viewport=SCREENS["tablet"]), partial(MouseWindow, websockets=False))


class Inspector:
    """Checks each phase the first time that it comes, with its help."""

    def __init__(self):
        self.phases = set()

    def __call__(self, table, seen):
        if seen["phase"] in self.phases:
            return
        self.phases.add(seen["phase"])
        for student in table.students:
            student.passes_axe()
        typist = table.students[0]
        typist.page.keyboard.press("Alt+H")
        expect(typist.page.get_by_role("dialog")).to_be_visible()
        typist.passes_axe()
        typist.page.keyboard.press("Escape")
        expect(typist.page.locator("dialog")).to_have_count(0)  # it goes at `close`, which also moves the focus


def pause_and_resume(table):
    table.teacher.get_by_role("button", name="Pause everyone").click()
    for student in table.students:
        expect(student.page.locator(".curtain")).to_be_visible()
    table.students[1].passes_axe()
    table.teacher.get_by_role("button", name="Resume", exact=True).click()
    for student in table.students:
        expect(student.page.locator(".curtain")).to_be_hidden()


def play_again(table):
    table.everyone_presses("Play again")
    for student in table.students:
        expect(student.page.locator(".table:not([data-phase=over], [data-phase=waiting])")).to_be_visible()
    table.step = "0"
    table.next_step()
    table.teacher.goto(table.console)
    connected(table.teacher)
    pause_and_resume(table)


def test_story_is_played_to_its_end_and_reported(server, window):
    table = Table(server, window, "story", KINDS, inspector := Inspector(), checked=["“Doesn’t fit?” votes"])
    play_story(table)
    table.check_reports("Every word")

    play_again(table)
    opener = table.lit()
    word = WORDS[look(opener)["opening"]]
    opener.send(word + word[-1] * 2, "Play it")
    expect(suggestion := opener.page.get_by_role("button", name=word, exact=True)).to_be_visible()
    opener.passes_axe()
    opener.activate(suggestion)
    objector, voter = (student for student in table.students if student is not opener)
    objector.press("Doesn’t fit?")
    table.next_step()
    voter.press("It doesn’t fit")
    voter.sees("Our story starts with")
    assert inspector.phases == {"writing", "vote", "recall", "results", "over"}


def test_wes_x_can_is_played_to_its_end_and_reported(server, window):
    table = Table(server, window, "wes-x-can", KINDS, inspector := Inspector())
    play_wes_x_can(table)
    table.check_reports("Every name")

    play_again(table)
    table.everyone_presses("Level 1")
    board = table.next_step()["board"]
    bidder = table.lit()
    voters = [student for student in table.students if student is not bidder]
    for student in voters:
        student.press("Pass")
    bidder.send(UNLISTED, "Check it")
    bidder.sees("Now tap the cards")
    bidder.tap_card(board[0])
    bidder.press("Ready with")
    moves = {"first_bid": re.compile(r"Bid \d"), "finishing": "Show it", "explaining": "Books"}
    while (phase := table.next_step()["phase"]) != "vote":
        bidder.press(moves[phase])
    for student in voters:
        student.press("Yes")
    bidder.sees("You win")
    assert inspector.phases == {"levels", "thinking", *moves, "bidding", "vote", "results", "over"}
