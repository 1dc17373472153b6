"""Both games, rules 1 to 4: the deck, the seats, the clocks and absence."""

from collections import Counter

import pytest

from games.rules.cards import CONSONANTS, DECK, VOWELS
from games.rules.entry import HOST
from games.rules.events import TimedOut
from games.rules.moves import CastVote, Pass, RestartClocks, SetPresence, Skip, TimeUp
from games.rules.story.events import Recalled
from games.rules.story.game import STORY
from games.rules.story.moves import Draw, PlayFirecracker, Recall, TakeFloor
from games.rules.terms import SeatTerms
from games.rules.wes_x_can.game import WES_X_CAN
from tests.games.rules.scenes import HANDS, answer, bid, objected, opened, recalling, story, vote, wes, won, words
from tests.support.tables import Table


def test_both_01_deck_has_90_letters_7_stars_and_3_firecrackers():
    letters = {"E": 9, "A": 7, "I": 6, "O": 6, "N": 5, "R": 5, "S": 5, "T": 5, "L": 4, "U": 4, "D": 3, "H": 3}
    assert Counter(DECK) == letters | dict.fromkeys("BCFGJKMPQVWXYZ", 2) | {"*": 7, "!": 3}
    assert len(DECK) == 100


def test_both_01_y_is_one_of_58_consonants_beside_32_vowels():
    assert "Y" in CONSONANTS
    assert sum(card in CONSONANTS for card in DECK) == 58
    assert sum(card in VOWELS for card in DECK) == 32


@pytest.mark.parametrize("game", [STORY, WES_X_CAN], ids=lambda game: game.slug)
@pytest.mark.parametrize("seats", range(2, 9))
def test_both_02_two_to_eight_play(game, seats):
    table = Table(game, [SeatTerms(level=1)] * seats)
    assert table.view.seats == ["playing"] * seats
    assert table.view.frozen is None


def test_both_02_the_first_seat_stands_in_for_the_youngest():
    assert story().public.writer == 0
    assert wes().public.timekeeper == 0


@pytest.mark.parametrize(("pace", "seconds"), [(1, 15), (3, 45), (10, 150), (None, None)])
def test_both_03_pace_multiplies_the_time_to_type(pace, seconds):
    assert story(pace=pace).seconds_left == seconds


def test_both_03_default_pace_is_2():
    assert Table(STORY, [SeatTerms()] * 2).seconds_left == 30


def test_both_03_a_student_writes_at_their_own_pace_and_nobody_else_sees_it():
    table = opened()
    table.set_terms(1, pace=4)
    table.move(1, TakeFloor("B"))
    assert table.seconds_left == 60
    assert [table.seat(seat).clock is not None for seat in range(3)] == [False, True, False]


def test_both_03_a_shared_step_takes_the_longest_clock_without_saying_whose():
    one, other = recalling("Fred", "bakes"), recalling("Fred", "bakes")
    one.set_terms(2, pace=5)
    other.set_terms(3, pace=5)
    assert one.seconds_left == 75
    assert [one.snapshot(seat) for seat in range(4)] == [other.snapshot(seat) for seat in range(4)]


def test_both_03_one_student_without_a_clock_lifts_the_shared_one():
    table = recalling("Fred", "bakes")
    table.set_terms(2, pace=None)
    assert table.deadline is None


@pytest.mark.parametrize("pace", [10, None])
def test_both_03_nobody_is_timed_out_because_the_longest_clock_left(pace):
    table = recalling("Fred", "bakes")
    table.set_terms(2, pace=pace)
    table.wait(100)
    table.leave(2)
    assert table.seconds_left == 15


def test_both_03_a_shared_step_ends_once_everyone_has_acted_or_passed():
    table = recalling("Fred", "bakes")
    answer(table, {1: "Fred"})
    assert table.public.turned == 1


def test_both_03_countdowns_end_early_too():
    table = wes()
    table.think({1: "Einstein"})
    assert table.phase == "first_bid"


def test_both_03_pace_does_not_scale_the_short_waits():
    table = opened(pace=10, order="fair", objections=True)
    assert table.own(0).opens_at == table.after(4)
    assert table.own(2).firecracker_opens_at == table.after(3)
    table.wait_for("reading")
    assert table.seconds_left == 3


def test_both_03_a_time_out_is_unanswered_and_never_wrong():
    table = recalling("Fred", "bakes")
    table.move(1, Recall("Fred"))
    table.wait(15)
    assert [event.seat for event in table.events(TimedOut)] == [0, 2, 3]
    assert [event.seat for event in table.events(Recalled)] == [1]


def test_both_03_no_clock_runs_out_early():
    table = story()
    table.wait(14.999)
    assert table.refusal(HOST, TimeUp()) == "not_now"


def test_both_03_teacher_skips_a_player_who_keeps_the_table_waiting():
    table = recalling("Fred", "bakes", seats=2)
    table.move(1, Pass())
    step = table.view.step
    assert table.refusal(HOST, Skip(step, seat=1)) == "too_late"
    table.host(Skip(step, seat=0))
    assert table.public.turned == 1
    assert table.refusal(HOST, Skip(step, seat=0)) == "too_late"


def test_both_03_teacher_skips_a_writer_who_has_no_clock():
    table = story(pace=None)
    table.host(Skip(table.view.step, seat=0))
    assert table.public.writer is None


def test_both_03_pause_freezes_the_clock_which_then_starts_afresh():
    table = story()
    table.wait(14)
    table.direct(paused=True)
    assert (table.view.frozen, table.deadline, table.seat(0).clock) == ("paused", None, None)
    assert table.refusal(1, Draw()) == "paused"
    table.wait(600)
    table.direct(paused=False)
    assert (table.public.writer, table.seconds_left) == (0, 15)


def test_both_03_pause_does_not_use_up_the_time_to_object():
    table = opened(objections=True)
    table.direct(paused=True)
    table.wait(600)
    table.direct(paused=False)
    assert table.refusal(2, PlayFirecracker()) == "wait_a_moment"


def test_both_03_the_clock_starts_afresh_after_a_server_restart():
    table = story()
    table.now = table.after(600)
    table.host(RestartClocks())
    assert (table.public.writer, table.seconds_left) == (0, 15)


def test_both_03_a_late_move_cannot_land_on_the_next_card():
    table = recalling("Fred", "bakes")
    step = table.view.step
    table.wait(15)
    assert table.refusal(1, Recall("Fred"), step) == "too_late"


@pytest.fixture(params=["no connection", "sat out"])
def send_away(request):
    if request.param == "sat out":
        return lambda table, seat: table.set_terms(seat, sat_out=True)
    return Table.leave


def test_both_04_an_absent_player_is_not_waited_for(send_away):
    table = recalling("Fred", "bakes", seats=3)
    table.move(0, Pass())
    table.move(1, Pass())
    send_away(table, 2)
    assert (table.public.turned, table.waiting_for, table.view.seats[2]) == (1, [0, 1], "away")


def test_both_04_an_absent_writer_frees_the_floor(send_away):
    table = story()
    send_away(table, 0)
    table.say(1, "Fred")
    assert words(table) == ["Fred"]


def test_both_04_an_absent_player_does_not_vote(send_away):
    table = objected(5)
    table.move(2, CastVote(stands=False))
    send_away(table, 2)
    assert table.refusal(2, CastVote(stands=False)) == "not_playing"
    vote(table)
    assert words(table) == ["Fred", "bakes"]


def test_both_04_an_absent_player_is_skipped_as_teller(send_away):
    table = opened()
    table.say(1, "bakes")
    table.say(1, "cakes")
    table.say(2, "now")
    send_away(table, 1)
    table.wait_for("recall")
    assert table.public.teller == 2


def test_both_04_a_teller_who_leaves_is_replaced(send_away):
    table = recalling("Fred", "bakes")
    send_away(table, 1)
    assert table.public.teller == 0


def test_both_04_an_absent_player_is_skipped_when_hands_are_passed(send_away):
    table = opened(4)
    send_away(table, 3)
    table.move(2, PlayFirecracker())
    assert [table.own(seat).hand for seat in range(4)] == ["NOLR", HANDS[0], HANDS[1], HANDS[3]]


def test_both_04_an_absent_player_keeps_their_winnings(send_away):
    table = wes()
    bid(table, 1, "Julius Caesar", 4)
    send_away(table, 1)
    table.wait_for("over")
    assert (won(table, 1), table.view.leaders) == ("LSCR", [1])


def test_both_04_an_absent_timekeeper_is_not_waited_for(send_away):
    table = wes()
    send_away(table, 0)
    table.think({1: "Einstein"})
    assert (table.phase, table.waiting_for) == ("bidding", [1])


def test_both_04_whoever_comes_back_finds_their_cards():
    table = opened()
    table.leave(1)
    table.come_back(1)
    table.say(1, "bakes")
    assert table.own(1).hand == "VCD*"


def test_both_04_a_late_arrival_joins_at_the_next_hand():
    table = opened(2)
    table.add_seat()
    assert (table.view.seats[2], table.own(2)) == ("waiting", None)
    assert table.refusal(2, Draw()) == "not_playing"
    table.wait_for("results")
    table.next_deal()
    assert table.public.hand_sizes == [5, 5, 5]


def test_both_04_a_late_arrival_joins_at_the_next_round():
    table = wes(2)
    table.add_seat(level=1)
    assert table.waiting_for == [0, 1]
    table.wait_for("results")
    table.next_deal()
    assert table.waiting_for == [0, 1, 2]


def test_both_04_late_arrivals_do_not_wait_for_a_hand_whose_players_have_all_left():
    table = opened(2)
    table.add_seat()
    table.add_seat()
    table.leave(0, 1)
    assert table.public.writer is None
    table.next_deal()
    assert table.view.seats == ["away", "away", "playing", "playing"]


def test_both_04_with_fewer_than_two_the_table_pauses_and_the_teacher_is_told():
    table = story(2)
    table.leave(1)
    assert (table.teacher.table.frozen, table.deadline) == ("too_few", None)
    table.wait(600)
    table.come_back(1)
    assert (table.view.frozen, table.seconds_left) == (None, 15)


def test_both_04_absence_cannot_be_logged_before_the_table_has_opened():
    table = story()
    table.state = STORY.new_state()
    assert table.refusal(HOST, SetPresence(away=frozenset({0}))) == "not_now"
