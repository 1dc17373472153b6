"""WES X CAN, rules 6 and 7: bids, and how a name is judged."""

import pytest

from games.lexicon.house import HouseWords
from games.rules.moves import Pass
from games.rules.wes_x_can.moves import Explain, GiveName, PlaceBid, Ready
from tests.games.rules.scenes import CARDS, UNLISTED, bid, vote, wes, won
from tests.support.tables import wes_table

NAMES = {0: "Batman", 1: "Julius Caesar", 2: "Abraham Lincoln", 3: "Bruno Mars"}  # worth 2, 4, 5 and 4


def bidding(first=2, **options):
    """Four seats have names, and the timekeeper has bid."""
    table = wes(4, **options)
    table.think(NAMES)
    table.move(0, PlaceBid(first))
    return table


def bids(table):
    return [(bid.seat, bid.amount) for bid in table.public.bids]


def test_wes_06_a_bid_shows_only_its_total():
    table = wes()
    table.think({0: "Batman", 1: "Einstein"}, taps={0: (0, 1)})
    table.move(0, PlaceBid(2))
    assert bids(table) == [(0, 2)]
    assert "Batman" not in table.snapshot(1)


def test_wes_06_no_bid_exceeds_the_players_cards_and_their_bonus_cards():
    table = wes_table(CARDS, 2, 1, 2)
    table.wait_for("results")
    table.next_deal()
    table.think({0: "Batman", 1: "Batman", 2: "Batman"})
    assert table.refusal(1, PlaceBid(19)) == "bid_too_high"
    table.move(1, Pass())
    assert table.refusal(0, PlaceBid(13)) == "bid_too_high"
    table.move(0, PlaceBid(12))
    assert bids(table) == [(0, 12)]


def test_wes_06_the_timekeeper_bids_first_within_10_seconds():
    table = wes(4)
    table.think(NAMES)
    assert (table.seconds_left, table.refusal(1, PlaceBid(4))) == (10, "not_your_turn")
    table.wait(10)
    assert (table.phase, table.waiting_for, table.seconds_left) == ("bidding", [1, 2, 3], 10)
    assert table.refusal(0, PlaceBid(2)) == "not_your_turn"


def test_wes_06_only_the_timekeeper_may_bluff():
    table = wes()
    table.think({1: "Einstein"})
    table.move(0, PlaceBid(4))
    assert table.refusal(2, PlaceBid(5)) == "not_your_turn"
    assert table.refusal(1, GiveName("Abraham Lincoln")) == "not_now"
    table.move(0, GiveName("Julius Caesar"))
    table.all_pass()
    table.move(0, Ready())
    assert won(table, 0) == "LSCR"


def test_wes_06_the_timekeeper_cannot_edit_a_name_that_has_been_shown():
    table = wes()
    bid(table, 0, "Batman", 4)
    assert (table.phase, table.refusal(0, GiveName("Julius Caesar"))) == ("verdict", "not_now")


def test_wes_06_the_others_pass_or_bid_higher_in_any_order_once_each():
    table = bidding()
    assert table.refusal(3, PlaceBid(2)) == table.refusal(3, PlaceBid(1)) == "bid_too_low"
    table.move(3, PlaceBid(3, over=2))
    table.move(1, Pass())
    assert table.refusal(3, PlaceBid(5, over=3)) == table.refusal(1, PlaceBid(5, over=3)) == "already_done"
    assert (bids(table), table.public.standing_bid) == ([(3, 3), (0, 2)], 3)


def test_wes_06_of_simultaneous_bids_the_nearest_on_the_timekeepers_left_ranks_first():
    table = bidding()
    table.move(3, PlaceBid(4, over=2))
    table.wait(1)
    table.move(1, PlaceBid(4, over=2))
    assert bids(table) == [(1, 4), (3, 4), (0, 2)]


def test_wes_06_left_goes_round_the_table():
    table = wes(4)
    table.wait_for("results")
    table.next_deal()
    table.think(NAMES)
    table.move(1, Pass())
    table.move(0, PlaceBid(4))
    table.move(3, PlaceBid(4))
    assert bids(table) == [(3, 4), (0, 4)]


@pytest.mark.parametrize(("delay", "saw"), [(1.001, 2), (0.5, 4)])
def test_wes_06_an_equal_bid_is_too_low_after_a_second_or_once_the_first_was_seen(delay, saw):
    table = bidding(pace=5)
    table.move(3, PlaceBid(4, over=2))
    table.wait(delay)
    assert table.refusal(1, PlaceBid(4, over=saw)) == "bid_too_low"


def test_wes_07_only_the_highest_bidders_name_is_shown_and_a_listed_one_needs_no_vote():
    table = bidding()
    table.move(1, PlaceBid(4, over=2))
    table.move(2, PlaceBid(5, over=4))
    table.move(3, Pass())
    assert [(call.seat, call.name, call.outcome) for call in table.public.calls] == [(2, NAMES[2], "accepted")]
    assert table.phase == "results" and NAMES[1] not in table.snapshot(2)


def test_wes_07_the_timekeeper_has_15_seconds_to_finish_the_name():
    table = wes()
    table.think({})
    table.move(0, PlaceBid(4))
    assert (table.phase, table.seconds_left) == ("finishing", 15)
    table.wait(15)
    assert table.public.calls[0].outcome == "no_name"


@pytest.mark.parametrize(("amount", "outcome"), [(3, "accepted"), (4, "accepted"), (5, "too_few")])
def test_wes_07_the_name_must_be_worth_at_least_the_bid(amount, outcome):
    table = wes()
    bid(table, 1, "Julius Caesar", amount)
    assert table.public.calls[0].outcome == outcome


def test_wes_07_a_name_on_the_teachers_list_needs_no_vote():
    table = wes(house=HouseWords.of(names=[UNLISTED]))
    bid(table, 1, UNLISTED, 5)
    assert won(table, 1) == "BMLCR"


def test_wes_07_an_unlisted_name_gets_a_field_and_a_vote_that_shows_the_counted_letters():
    table = wes()
    bid(table, 1, UNLISTED, 5)
    assert table.refusal(2, Explain("art")) == "not_your_turn"
    table.move(1, Explain("music"))
    call = table.public.calls[0]
    assert (table.phase, call.field, call.letters) == ("vote", "music", "BMLCR")
    vote(table)
    assert won(table, 1) == "BMLCR"


def test_wes_07_an_unexplained_name_still_goes_to_the_vote():
    table = wes()
    bid(table, 1, UNLISTED, 5)
    table.wait(15)
    assert table.view.vote.text == UNLISTED


def test_wes_07_unlisted_initials_are_spelled_out():
    table = wes()
    bid(table, 1, "ZB", 1)
    for wrong in ("Zed Clark", "Brumlock Zed", "Z. B."):
        assert table.refusal(1, Explain("music", wrong)) == "initials_differ"
    table.move(1, Explain("music", UNLISTED))
    assert table.view.vote.text == f"ZB ({UNLISTED})"


def test_wes_07_unsuitable_words_cannot_come_in_as_spelled_out_initials():
    table = wes()
    bid(table, 1, "BS", 2)
    before = table.snapshot(0)
    table.move(1, Explain("music", "Big Shit"))
    assert (table.snapshot(0), table.own(1).returned.reason) == (before, "unsuitable")


def test_wes_07_initials_that_spell_out_a_listed_name_need_no_vote():
    table = wes()
    bid(table, 1, "LM", 2)
    table.move(1, Explain("sports", "Lionel Messi"))
    assert won(table, 1) == "ML"


def test_wes_07_made_up_middle_initials_do_not_escape_the_vote():
    table = wes()
    bid(table, 1, "BMLO", 3)
    table.move(1, Explain("leaders", "Barack M L Obama"))
    assert table.view.vote.text == "BMLO (Barack Obama)"


def after_a_win_for(name):
    table = wes_table("BMLSCR" + "DGJZNT", 2, 2, 2)
    bid(table, 1, name, 1)
    table.wait_for("results")
    table.next_deal()
    return table


@pytest.mark.parametrize(
    ("first", "again"),
    [
        ("Julius Caesar", "Caesar"),
        ("Julius Caesar", "julius ceasar"),
        (UNLISTED, "zed BRUMLOCK"),
        (UNLISTED, "Zed-Brumlock"),
        (UNLISTED, "Brumlock"),
        ("Brumlock", UNLISTED),
    ],
)
def test_wes_07_each_celebrity_wins_once_under_whatever_form(first, again):
    table = after_a_win_for(first)
    table.move(2, GiveName(again))
    assert (table.own(2).name, table.own(2).returned.reason) == (None, "repeat")


def test_wes_07_a_namesake_is_another_celebrity():
    table = after_a_win_for(UNLISTED)
    table.move(2, GiveName("Clara Brumlock"))
    assert table.own(2).name.form == "Clara Brumlock"


def test_wes_07_a_celebrity_cannot_win_again_behind_initials():
    table = after_a_win_for(UNLISTED)
    bid(table, 2, "ZB", 1)
    table.move(2, Explain("music", UNLISTED))
    assert table.public.calls[0].outcome == "repeat"
