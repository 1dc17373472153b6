"""The examples in the publisher's rules."""

import pytest

from games.rules.wes_x_can.moves import PlaceBid
from tests.games.rules.scenes import answer, bid, layout, won, words
from tests.support.tables import story_table, wes_table


def test_printed_fred_and_virginia_went():
    table = story_table("F", "WEEEE", "AVOOO", "IIIII")
    for seat, word in [(0, "Fred"), (1, "and"), (1, "Virginia"), (0, "went")]:
        table.say(seat, word)
    assert words(table) == ["Fred", "and", "Virginia", "went"]
    table.wait_for("recall")
    answer(table, {1: "Fred"})
    answer(table, {1: "and"})
    answer(table, {1: "Victoria", 2: "Virginia"})
    answer(table, {1: "walked"})
    assert [won(table, seat) for seat in range(3)] == ["", "FA", "V"]
    assert table.state.draw_pile[-1] == "W"


def test_printed_4_for_julius_caesar():
    table = wes_table("BMLSCR" + "DGM" + "TNPH", 2, 1, bonus="AE")
    table.think({0: "Julius Caesar"})
    table.move(0, PlaceBid(4))
    table.all_pass()
    assert (won(table, 0), table.seat(0).score) == ("LSCR", 4)
    assert layout(table) == ["BA", "ME", "", "", "", "", "D", "G", "M"]
    table.next_deal()
    assert layout(table) == ["BA", "ME", "T", "N", "P", "H", "D", "G", "M"]


@pytest.mark.parametrize(("name", "cards"), [("Marie Curie", "MCR"), ("Einstein", "NT"), ("JFK", "JFK")])
def test_printed_acceptable_names(name, cards):
    table = wes_table("MCRNT" + "JFK" + "B", 1, 1)
    bid(table, 1, name, len(cards))
    assert won(table, 1) == cards
