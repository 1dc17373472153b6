"""WES X CAN, rules 8 to 11: cards won and lost, bonus cards, the refill and points."""

import pytest

from games.rules.moves import Pass
from games.rules.wes_x_can.moves import PlaceBid
from tests.games.rules.scenes import CARDS, UNLISTED, bid, layout, name_under_vote, vote, wes, won
from tests.support.tables import wes_table


def with_bonus_cards(bonus="*!AEIO"):
    """Nobody won the first round, so the layout is B* M! LA SE CI RO, and seat 1 keeps the time."""
    table = wes_table("BMLSCR" + "DGJZNT", 2, 2, 2, bonus=bonus)
    table.wait_for("results")
    table.next_deal()
    return table


def test_wes_08_accepted_wins_the_consonants_and_the_bonus_cards_under_them():
    table = with_bonus_cards()
    bid(table, 2, "Batman", 4)
    assert won(table, 2) == "B*M!"


@pytest.mark.parametrize(
    ("taps", "cards"),
    [((2, 5), "LR"), ((2,), "LSCR"), ((2, 3, 5), "LSCR"), ((0, 2), "LSCR"), (None, "LSCR")],
)
def test_wes_08_a_name_worth_more_wins_the_taps_that_match_the_bid_or_else_all_it_uses(taps, cards):
    table = wes()
    bid(table, 1, "Julius Caesar", 2, taps)
    assert won(table, 1) == cards


@pytest.mark.parametrize(("amount", "kept"), [(1, "B*M!L"), (3, "B*!"), (5, "!"), (6, ""), (9, "")])
def test_wes_08_rejected_loses_as_many_as_the_bid_latest_first_and_firecrackers_last(amount, kept):
    table = with_bonus_cards()
    bid(table, 2, "Abraham Lincoln", 6, taps=(0, 1, 2))
    assert won(table, 2) == "B*M!LA"
    table.next_deal()
    bid(table, 2, "Pooh", amount)
    assert won(table, 2) == kept


def test_wes_08_lost_cards_go_under_their_own_piles():
    table = with_bonus_cards()
    bid(table, 2, "Batman", 4)
    table.next_deal()
    bid(table, 2, "Pikachu", 4)
    assert (table.state.draw_pile[-2:], table.state.bonus_pile[-2:]) == (["M", "B"], ["*", "!"])


def test_wes_08_the_next_highest_bidder_is_called():
    table = wes()
    table.think({1: "Julius Caesar", 2: "Batman"})
    table.move(0, Pass())
    table.move(1, PlaceBid(4))
    table.move(2, PlaceBid(5, over=4))
    table.wait_for("results")
    assert [(call.seat, call.outcome) for call in table.public.calls] == [(2, "too_few"), (1, "accepted")]


def test_wes_08_a_players_first_voted_down_name_costs_nothing():
    table, scores = with_bonus_cards("AAAAAA"), []
    bid(table, 1, "Batman", 4)
    for _ in range(2):
        table.next_deal()
        bid(table, 1, UNLISTED, 3)
        table.wait_for("vote")
        vote(table, against=[0, 2])
        scores.append(table.seat(1).score)
        table.wait_for("results")
    assert scores == [4, 1]


def test_wes_08_a_bluffer_who_lost_the_connection_loses_no_cards():
    table = wes()
    bid(table, 1, "Julius Caesar", 4)
    table.next_deal()
    table.think({})
    table.move(1, PlaceBid(3))
    table.leave(1)
    assert (table.public.calls[0].outcome, won(table, 1)) == ("no_name", "LSCR")


def test_wes_08_if_every_bid_fails_those_who_have_not_bid_may_do_so():
    table = wes()
    table.think({1: "Julius Caesar", 2: "Batman"})
    table.move(0, Pass())
    table.move(2, PlaceBid(6))
    table.move(1, Pass())
    table.wait_for("last_call")
    assert (table.waiting_for, table.refusal(2, PlaceBid(2))) == ([0, 1], "not_your_turn")
    table.move(1, PlaceBid(4))
    table.all_pass()
    assert won(table, 1) == "LSCR"


def test_wes_09_after_a_level_1_win_the_extras_get_bonus_cards_too():
    table = wes_table(CARDS, 2, 1, bonus="AEIOU")
    bid(table, 1, "Julius Caesar", 4)
    assert layout(table) == ["BA", "ME", "", "", "", "", "DI", "GO", "MU"]


def test_wes_09_after_a_level_2_win_they_do_not():
    table = wes_table(CARDS, 1, 2, bonus="AEIO")
    bid(table, 1, "Batman", 2)
    assert layout(table) == ["", "", "LA", "SE", "CI", "RO", "D", "G", "M"]


def test_wes_09_if_nobody_won_every_consonant_gets_one():
    table = wes_table(CARDS, 2, 1)
    table.wait_for("results")
    assert list(map(len, layout(table))) == [2] * 9


def test_wes_09_a_rejected_bid_slips_no_bonus_card_of_its_own():
    table = name_under_vote()
    vote(table, against=[0, 2])
    table.wait_for("results")
    assert list(map(len, layout(table))) == [2] * 6 + [0] * 3


def running_out(draw_pile, bonus_pile):
    """With only these cards left in the piles, seat 1 wins L, S, C and R."""
    table = wes()
    table.state.draw_pile, table.state.bonus_pile = list(draw_pile), list(bonus_pile)
    bid(table, 1, "Julius Caesar", 4)
    return table


@pytest.mark.parametrize(
    ("draw_pile", "bonus_pile", "left"),
    [("DGJZNT", "A", ["BA", "MD"]), ("DGJZNT", "", ["BD", "MG"]), ("DGJZN", "", ["BD", "M"]), ("DGJZ", "", ["B", "M"])],
)
def test_wes_09_consonants_serve_as_bonus_cards_unless_needed_for_the_refill(draw_pile, bonus_pile, left):
    table = running_out(draw_pile, bonus_pile)
    assert layout(table)[:2] == left
    table.next_deal()
    assert table.phase == "thinking"


def test_wes_09_as_bonus_cards_they_add_no_letter_but_still_count_as_consonants():
    table = running_out("DGJZNT", "")
    table.next_deal()
    bid(table, 2, "Mario", 2)
    assert (won(table, 2), table.state.standing(2)) == ("MG", (2, 2))


@pytest.mark.parametrize(("level", "cards"), [(2, 6), (1, 9)])
def test_wes_10_the_table_is_refilled_to_six_or_nine(level, cards):
    table = wes(level=level)
    bid(table, 1, "Charles Darwin", 4)
    table.next_deal()
    assert sum(map(bool, layout(table))) == cards


def test_wes_10_the_game_ends_when_it_cannot_be():
    table = running_out("DGJ", "AE")
    table.next_deal()
    assert (table.view.finale.reason, table.view.leaders) == ("cards", [1])


@pytest.mark.parametrize(
    ("winnings", "points", "winners"),
    [
        (("BA", "*", "C!"), [2, 2, -1], [0]),
        (("BCD", "B**", "BCDF!"), [3, 5, 2], [1]),
        (("BAE", "BCA", "B*"), [3, 3, 3], [1]),
        (("BCA", "DFE", "B*"), [3, 3, 3], [0, 1]),
    ],
)
def test_wes_11_most_points_wins_then_most_consonants_then_the_win_is_shared(winnings, points, winners):
    table = wes()
    table.state.won = dict(enumerate(map(list, winnings)))
    table.direct(ending="now")
    assert (table.teacher.scores, table.view.leaders) == (points, winners)
