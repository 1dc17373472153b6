"""What the teacher does to one table: pausing it, moving a player away, and giving a turn."""

from games.rules.entry import HOST
from games.rules.moves import AnswerLeftOut, Pass, Skip
from games.rules.story.moves import Draw, TakeFloor
from games.rules.wes_x_can.moves import PlaceBid
from tests.support.sockets import WORDS
from tests.support.tables import story_table, wes_table


def story_without_seat_2(order="open"):
    """Seats 0 and 1 have played eight cards in a row."""
    table = story_table("F", "ABCDE", "GHIJK", "LMNOP", order=order)
    for seat, card in zip([0, 1] * 4, "FGAHBICJ", strict=True):
        assert table.teacher.left_out == []
        table.wait(4)
        table.say(seat, WORDS[card])
    return table


def test_a_paused_table_has_no_clock_but_still_ends_after_the_bell():
    table = story_table("F", "ABCDE", "GHIJK", bell=300)
    table.direct(table_paused=True)
    table.wait(359)
    assert (table.view.frozen, table.public.writer) == ("table_paused", 0)
    table.wait(1)
    assert table.view.finale.reason == "bell"


def test_a_paused_table_waits_out_a_pause_of_everyone_and_resumes_with_a_fresh_clock():
    table = story_table("F", "ABCDE", "GHIJK", bell=300)
    table.wait(10)
    table.direct(table_paused=True, paused=True)
    assert table.deadline is None
    table.direct(table_paused=False, paused=False)
    assert table.seconds_left == 15


def test_a_closed_seat_is_passed_by_and_its_cards_return_at_the_next_shuffle():
    table = story_table("F", "ABCDE", "GHIJK", "LMNOP")
    table.say(0, "fox")
    table.set_terms(1, sat_out=True, closed=True)
    assert table.view.seats == ["playing", "closed", "playing"]
    table.wait_for("results")
    table.next_deal()
    assert (table.public.hand_sizes, table.public.draw_pile) == ([5, 0, 5], 89)


def test_a_turn_that_is_given_holds_the_others_back_for_one_card():
    table = story_without_seat_2("fair")
    assert table.teacher.left_out == [2]
    table.host(AnswerLeftOut(2, give_turn=True))
    assert table.refusal(HOST, AnswerLeftOut(2, give_turn=True)) == "already_done"
    table.wait(14)
    assert table.refusal(0, TakeFloor("D")) == "not_your_turn"
    table.move(2, Draw())
    table.say(2, "lemon")
    table.wait(4)
    table.say(0, "dragon")
    assert table.teacher.left_out == []


def test_a_turn_waits_for_whoever_is_writing():
    table = story_without_seat_2()
    table.move(0, TakeFloor("D"))
    table.host(AnswerLeftOut(2, give_turn=True))
    table.say(0, "dragon")
    assert table.public.turn == 2


def test_a_turn_that_is_not_used_never_stalls_the_table():
    for let_go in [
        lambda table: table.wait(15),
        lambda table: table.leave(2),
        lambda table: table.move(2, Pass()),
        lambda table: table.host(Skip(table.state.step, 2)),
    ]:
        table = story_without_seat_2()
        table.host(AnswerLeftOut(2, give_turn=True))
        let_go(table)
        assert (table.phase, table.public.turn, table.own(0).opens_at) == ("writing", None, 0)


def test_dismissing_changes_nothing_that_a_child_sees():
    table = story_without_seat_2()
    before = [table.snapshot(seat) for seat in range(3)]
    table.host(AnswerLeftOut(2, give_turn=False))
    assert (table.teacher.left_out, [table.snapshot(seat) for seat in range(3)]) == ([], before)


def test_a_player_with_no_bid_in_three_rounds_can_be_given_the_next_first_bid():
    table = wes_table("BMLSCR", 2, 2, 2, 2, 2, 2)
    for bidder in range(3):
        assert table.teacher.left_out == []
        table.think({})
        table.move(bidder, PlaceBid(1))
        table.state.barren_deals = 0  # or three rounds of failed bluffs would end the game
        table.wait_for("results")
        table.next_deal()
    assert table.teacher.left_out == [3, 4, 5]
    table.host(AnswerLeftOut(5, give_turn=True))
    table.wait_for("results")
    table.next_deal()
    assert table.public.timekeeper == 5
