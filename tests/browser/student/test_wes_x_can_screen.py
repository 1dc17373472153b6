"""One child's window at a table of scripted classmates."""

from playwright.sync_api import expect

from tests.support.sockets import Lesson
from tests.support.windows import KeyboardWindow, MouseWindow, TouchWindow

# Made up, so that it is on no list, and with every consonant, so that it fits any cards.
UNLISTED = "Quimby-Fitzgerald Jackson-Vexwhip"


def reach(children, phase):
    for child in children:
        child.until(lambda child: child.table["phase"] == phase)


def choose_levels(children):
    for child in children:
        if child.you["awaited"]:
            child.move("choose_level", level=1)
    reach(children, "thinking")


def everyone_passes(children):
    for child in children:
        assert child.move("pass") == "moved"


def test_an_unlisted_name_is_tapped_bid_explained_and_wins(server, window):
    with Lesson(server, students=8, table_size=8, game="wes-x-can", pace=10) as lesson:
        keeper, omar, *others = children = lesson.seat()
        me = TouchWindow(window).sit_as(omar)
        me.sees("Pick your level")
        me.fits("levels")
        me.press("Level 2")
        omar.until(lambda omar: not omar.you["awaited"])
        choose_levels(children)
        me.sees("First countdown")
        me.activate(me.page.locator(".extras button").first)
        me.sees("Those extra cards are for level 1.")
        me.send("Albert Einstine", "Check it")
        me.sees("We know this one: Albert Einstein")
        me.box.clear()
        me.write(UNLISTED)
        for card in list(dict.fromkeys(slot["card"] for slot in omar.table["play"]["slots"][:6]))[:3]:
            me.tap_card(card)
        omar.until(lambda omar: omar.you["play"]["name"]["typed"] == UNLISTED and omar.you["play"]["tapped"] == 3)
        me.sees("3 letters")
        me.fits("thinking")
        me.press("Ready with 3")
        everyone_passes([keeper, *others])
        reach(children, "first_bid")
        keeper.move("place_bid", amount=2)
        me.sees("Can you beat 2?")
        me.fits("bidding")
        me.press("Bid 3")
        me.sees("famous for?")
        me.fits("explaining")
        me.press("Books")
        reach(children, "vote")
        for voter in [keeper, *others]:
            voter.move("cast_vote", stands=True)
        me.sees("You win 3 cards!")
        expect(me.page.locator(".call mark")).to_have_count(len(omar.table["play"]["calls"][0]["letters"]))
        me.fits("round-results")


def test_the_name_on_a_ready_childs_screen_is_the_one_that_counts(server, window):
    with Lesson(server, students=2, game="wes-x-can", pace=10) as lesson:
        keeper, omar = children = lesson.seat()
        choose_levels(children)
        me = MouseWindow(window).sit_as(omar)
        me.send("Jessica", "Check it")
        me.sees("That’s a first name.")
        expect(me.page.locator(".dock .go")).to_have_text("Check it")
        me.box.clear()
        me.send("Quimby Fitzgerald Vexwhip", "Check it")
        me.sees("It counts as “Quimby Vexwhip”.")
        me.box.clear()
        me.send("Pikachu", "Check it")
        me.sees("We know this one")
        me.press("Ready!")
        me.sees("Your name is locked in.")
        me.write(" Smith")
        expect(me.box).to_have_value("Pikachu")
        me.fits("ready")

        me.press("Change my mind")
        me.sees("Now tap the cards")
        keeper.move("pass")
        me.box.clear()
        me.send("Marie Curie", "Check it")
        me.sees("We know this one: Marie Curie")
        me.press("Ready!")
        reach(children, "first_bid")
        omar.until(lambda child: child.you["play"]["name"]["typed"] == "Marie Curie")


def test_the_timekeeper_bluffs_and_goes_on_editing_until_called(server, window):
    with Lesson(server, game="wes-x-can", pace=10) as lesson:
        keeper, omar, lucia = children = lesson.seat()
        choose_levels(children)
        me = MouseWindow(window).sit_as(keeper)
        watcher = MouseWindow(window).sit_as(lucia)
        omar.move("give_name", text="Pikachu")
        omar.move("ready")
        watcher.write("Serena Williams")
        watcher.press("Pass")
        lucia.until(lambda lucia: lucia.you["play"]["name"]["typed"] == "Serena Williams")
        me.press("Pass")
        me.sees("You bid first, timekeeper!")
        me.press("Bid more")
        me.fits("first-bid")
        me.press("Bid 2")
        me.sees("you can still work on your name")
        me.write("Q. B. F. J. V. X.")
        reach([omar], "bidding")
        omar.move("pass")
        me.sees("Show a name worth 2.")
        expect(me.box).to_have_value("Q. B. F. J. V. X.")
        me.box.fill(UNLISTED)
        me.fits("finishing")
        me.press("Show it")
        me.press("Games")
        watcher.sees("Famous for: Games")
        watcher.press("Not OK?")
        watcher.fits("name-vote")
        watcher.press("Tell the teacher")
        watcher.sees("Your teacher will take a look")
        watcher.activate(watcher.page.get_by_role("button", name="No", exact=True))
        reach([omar], "vote")
        omar.move("cast_vote", stands=False)
        watcher.sees("Last call!")
        reach([omar], "last_call")
        omar.move("pass")
        watcher.press("Pass")
        watcher.sees("Serena Williams was worth")
        me.sees("Nobody won")


def test_a_first_name_comes_back_and_initials_are_spelled_out(server, window):
    with Lesson(server, students=2, game="wes-x-can", pace=10) as lesson:
        keeper, omar = children = lesson.seat()
        choose_levels(children)
        me = KeyboardWindow(window).sit_as(omar)
        me.send("Jessica", "Check it")
        me.sees("That’s a first name.")
        me.box.clear()
        card = omar.table["play"]["slots"][0]["card"]
        me.send(f"{card}.Z.", "Check it")
        me.sees("Now tap the cards")
        me.tap_card(card)
        me.press("Ready with 1")
        keeper.move("pass")
        reach(children, "first_bid")
        keeper.move("pass")
        me.press("Bid 1")
        me.sees("Type the whole name")
        me.write("Somebody Else")
        me.press("Sports")
        me.sees("That name doesn’t match your initials.")
        me.box.fill(whole := f"{card}arlo Zaplington")
        me.fits("initials")
        me.press("Sports")
        keeper.until(lambda keeper: whole in keeper.table["vote"]["text"])
        me.sees("The table is voting.")
