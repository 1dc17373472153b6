"""WES X CAN, rules 1 to 5: the layout, levels, the countdowns, and what a name is worth."""

import pytest

from games.rules.cards import CONSONANTS
from games.rules.moves import Pass
from games.rules.terms import SeatTerms
from games.rules.wes_x_can.events import NameGiven, NamesScored
from games.rules.wes_x_can.game import WES_X_CAN
from games.rules.wes_x_can.moves import ChooseLevel, GiveName, Ready, Tap, ThinkAgain
from tests.games.rules.scenes import CARDS, UNLISTED, bid, layout, wes, won
from tests.support.tables import Table, wes_table


def counted(table, name, taps=None, seat=1):
    """The letters and the worth that the seat is shown once the round is over."""
    table.think({seat: name}, taps and {seat: taps})
    table.wait_for("results")
    return table.own(seat).score.letters, table.own(seat).score.worth


def test_wes_01_consonants_lie_face_down_and_the_other_cards_face_up():
    table = wes(bonus="*")
    assert set(table.state.draw_pile) <= CONSONANTS and set(table.state.bonus_pile) == set("AEIOU*!")
    assert (table.public.draw_pile, table.public.bonus_pile, table.public.top_bonus) == (58 - 6, 42, "*")


@pytest.mark.parametrize(("levels", "cards"), [((2, 2, 2), "BMLSCR"), ((2, 1, 2), "BMLSCRDGM")])
def test_wes_01_three_extras_lie_beside_the_six_if_anyone_plays_at_level_1(levels, cards):
    assert "".join(layout(wes_table(CARDS, *levels))) == cards


def test_wes_02_level_1_uses_all_nine_cards_and_level_2_only_the_six():
    table = wes_table(CARDS, 1, 2)
    assert (table.own(0).reach, table.own(1).reach) == (list(range(9)), list(range(6)))
    assert table.refusal(1, Tap((6,))) == table.refusal(0, Tap((-1,))) == "no_such_card"
    table.think({0: "Charles Darwin", 1: "Charles Darwin"})
    table.wait_for("results")
    assert (table.own(0).score.letters, table.own(1).score.letters) == ("LSCRD", "LSCR")


def test_wes_02_a_level_is_for_the_whole_game():
    table = wes_table(CARDS, 1, 2)
    table.wait_for("results")
    table.next_deal()
    assert (table.phase, table.own(0).level, table.own(1).level) == ("thinking", 1, 2)
    assert table.refusal(1, ChooseLevel(1)) == "not_now"


def test_wes_02_the_teacher_may_set_a_level_and_one_not_chosen_in_time_is_1():
    table = Table(WES_X_CAN, [SeatTerms(1, level=2), SeatTerms(1)])
    assert (table.waiting_for, table.refusal(0, ChooseLevel(1))) == ([1], "not_your_turn")
    table.wait(10)
    assert (table.own(0).level, table.own(1).level) == (2, 1)


def test_wes_02_a_late_arrival_picks_a_level_before_the_next_round():
    table = wes(2)
    table.add_seat()
    table.wait_for("results")
    table.next_deal()
    assert (table.phase, table.waiting_for) == ("levels", [2])
    table.move(2, ChooseLevel(1))
    assert all(layout(table))


def test_wes_03_the_next_seat_keeps_the_time_each_round():
    table, timekeepers = wes(2), []
    for _ in range(3):
        timekeepers.append(table.public.timekeeper)
        table.wait_for("results")
        table.next_deal()
    assert timekeepers == [0, 1, 0]


def test_wes_03_three_countdowns_from_ten():
    table = wes()
    table.wait(29.999)
    assert table.phase == "thinking"
    table.wait(0.001)
    assert table.phase == "first_bid"


def test_wes_03_name_spelling_and_taps_are_private():
    table = wes()
    before = table.snapshot(0)
    table.move(1, GiveName("Julius Ceasar"))
    table.move(1, Tap((2, 3, 4)))
    own = table.own(1)
    assert (own.name.form, own.name.listed, own.tapped) == ("Julius Caesar", True, 3)
    assert table.snapshot(0) == before


def test_wes_03_a_player_is_ready_with_a_name_or_passes_and_the_two_look_the_same():
    ready, passed = wes(), wes()
    assert ready.refusal(1, Ready()) == "name_needed"
    ready.move(1, GiveName("Einstein"))
    ready.move(1, Ready())
    passed.move(1, Pass())
    assert ready.snapshot(0) == passed.snapshot(0)
    assert ready.refusal(1, Ready()) == passed.refusal(1, Pass()) == "already_done"


def test_wes_03_every_name_is_logged_bid_or_not():
    table = wes()
    table.think({1: "Einstein", 2: UNLISTED})
    table.wait_for("results")
    names = [(entry.seat, entry.wording.typed) for entry in table.log if isinstance(entry.events[0], NameGiven)]
    assert names == [(1, "Einstein"), (2, UNLISTED)]
    assert [event.listed for event in table.events(NameGiven)] == [True, False]
    assert [score.worth for score in table.events(NamesScored)[0].scores] == [1, 5]


def test_wes_03_after_the_round_only_its_author_sees_what_a_name_was_worth():
    table = wes()
    table.think({1: "Julius Caesar"}, taps={1: (2, 3)})
    assert table.own(1).score is None
    table.wait_for("results")
    score = table.own(1).score
    assert (score.worth, score.tapped, score.counted_right) == (4, 2, False)
    assert "Caesar" not in table.snapshot(0)


@pytest.mark.parametrize("name", ["Marie Curie", "Einstein", "JFK", "Harry Potter", "Beyoncé", "Pikachu"])
def test_wes_04_a_name_is_a_celebritys_full_name_last_name_initials_or_only_name(name):
    table = wes()
    table.move(1, GiveName(name))
    assert (table.own(1).name.form, table.own(1).name.listed) == (name, True)


def test_wes_04_a_first_name_alone_does_not_count():
    table = wes()
    table.move(1, GiveName("Sarah"))
    assert (table.own(1).name, table.own(1).returned.reason) == (None, "first_name")
    assert table.refusal(1, Ready()) == "name_needed"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "letters_only") for text in ("", "  ", "123", "<b>", "()", "孙悟空", "Пушкин", "😀", "Shrek 😀")),
        *((text, "too_long") for text in ("a b c d e f g", "a" * 61, "😀" * 100_000)),
    ],
    ids=lambda value: value[:20],
)
def test_wes_04_other_text_is_refused(text, reason):
    assert wes().refusal(1, GiveName(text)) == reason


def test_wes_05_worth_counts_cards_in_any_order_and_other_letters_do_not_matter():
    assert counted(wes(), "Abraham Lincoln") == ("BMLCR", 5)


def test_wes_05_bonus_cards_add_their_number_and_not_their_points():
    table = wes(bonus="*!AAAA")
    table.wait_for("results")
    table.next_deal()
    assert layout(table)[:2] == ["B*", "M!"]
    assert counted(table, "Batman") == ("BM", 4)


def test_wes_05_one_card_counts_once():
    assert counted(wes_table("SBDFGH", 2, 2), "Julius Caesar") == ("S", 1)


@pytest.mark.parametrize(("name", "letters"), [("Batman", "M"), ("Mickey Mouse", "MM")])
def test_wes_05_two_m_cards_need_two_ms(name, letters):
    assert counted(wes_table("MMDFGH", 2, 2), name) == (letters, len(letters))


@pytest.mark.parametrize(("taps", "worth"), [(None, 2), ((1,), 2), ((8,), 1), ((1, 8), 2)])
def test_wes_05_of_two_equal_cards_the_tapped_one_counts_else_the_one_worth_more(taps, worth):
    table = wes_table("BMLSCRDGM" + "TNPH", 2, 1, bonus="AE")
    bid(table, 0, "Julius Caesar", 4)
    table.next_deal()
    assert (layout(table)[1], layout(table)[8]) == ("ME", "M")
    assert counted(table, "Mario", taps) == ("M", worth)


@pytest.mark.parametrize("typed", ["Julius Caesarr", "Julius Ceasar", "Mr. Julius Caesar", "Julius Bob Caesar"])
def test_wes_05_misspellings_titles_and_middle_names_are_accepted_but_gain_no_letters(typed):
    table = wes_table("BMLSRR", 2, 2)
    bid(table, 1, typed, 3)
    assert (won(table, 1), table.public.calls[0].name) == ("LSR", "Julius Caesar")


def test_wes_x_can_03_the_countdowns_wait_again_for_a_player_who_thinks_again():
    table = wes_table("BMLSCR", 2, 2)
    table.move(0, Pass())
    table.move(0, ThinkAgain())
    table.move(1, Pass())
    assert (table.phase, table.waiting_for, table.public.ready) == ("thinking", [0], [1])
    assert table.refusal(0, ThinkAgain()) == "already_done"
