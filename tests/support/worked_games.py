"""A small game of each kind, played through the real rules. Seats 0, 1 and 2 are Maya, Omar and Lucia."""

from games.rules.moves import CastVote, Pass
from games.rules.story.moves import KeepMine, PlayStar, PutBack, Recall, TakeFloor
from games.rules.wes_x_can.moves import Explain, GiveName, PlaceBid
from tests.support.tables import story_table, wes_table

PASS, SILENT = Pass(), None


def answer(table, *answers):
    """Each seat's answer to the card that is asked."""
    for seat, given in enumerate(answers):
        if given is not SILENT:
            table.move(seat, given if given is PASS else Recall(given))
    if SILENT in answers:
        table.time_up()


def worked_hand():
    """The story is "Fred was running. Zebras glimmer blorfy the", and Lucia is shown the letter."""
    table = story_table("F", "ZTKAA", "WGSEE", "R*BII")
    table.set_terms(2, cue="letter")
    table.say(0, "Fred")
    table.say(1, "was")
    table.say(2, "runing")
    table.say(2, "running")
    table.move(2, PlayStar())
    table.say(0, "Zebras")
    table.say(1, "shit")
    table.move(1, TakeFloor("E"))
    table.say(1, "elefant")
    table.move(1, TakeFloor("G"))
    table.say(1, "glimmer")
    table.say(2, "blorfy")
    table.move(2, KeepMine())
    table.say(0, "the")
    table.say(0, "kitchin")
    table.move(0, PutBack())
    table.wait_for("recall")
    answer(table, "Fred", "fred", "Fred")
    answer(table, "was", "was", "went")
    answer(table, "runing", PASS, "running")
    answer(table, ".", "period", "dog")
    answer(table, "Zebras", SILENT, "zebras")
    answer(table, "shine", "glimmer", PASS)
    answer(table, PASS, "blorfy", "blorfy")
    answer(table, "a", "the", "the")
    return table


def bid(table, bids):
    """The first bid, then the others'. Whoever is not listed passes."""
    for phase in ("first_bid", "bidding"):
        for seat in table.waiting_for if table.phase == phase else ():
            table.move(seat, PlaceBid(bids[seat]) if seat in bids else PASS)


def worked_rounds():
    """Omar and Lucia play at level 2 and Maya at level 1, starting with the printed example's cards."""
    table = wes_table("BMLSCR" + "DGM" + "TNPH", 1, 2, 2)
    table.move(0, GiveName("Pikachu"))
    table.think({0: "Lionel Messi", 1: "Julius Ceasar", 2: "Bram Zorblax"}, taps={0: (1, 2), 1: (2, 3, 4, 5)})
    bid(table, {1: 4})
    table.next_deal()
    table.think({2: "Tina Zorblax"})
    bid(table, {2: 2})
    table.move(2, Explain("music"))
    table.move(0, CastVote(False))
    table.move(1, CastVote(False))
    table.wait_for("results")
    return table
