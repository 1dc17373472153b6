"""Story, rules 10 to 12: recall and the end of the game."""

from collections import Counter

import pytest
from msgspec import json

from games.rules.cards import DECK
from games.rules.moves import Flag, Pass
from games.rules.story.events import Recalled
from games.rules.story.moves import PlayFirecracker, PlayStar, Recall
from tests.games.rules.scenes import answer, opened, recalling, story, won, words


def test_story_10_the_story_and_its_letters_leave_every_screen():
    table = recalling("Fred", "bakes")
    for seen in (*map(table.snapshot, range(4)), json.encode(table.teacher).decode()):
        assert not any(secret in seen for secret in ("Fred", "bakes", "F", "B"))
    assert (table.public.length, table.seconds_left) == (2, 15)


def test_story_10_a_flagged_word_is_kept_off_the_teachers_screen_until_it_is_turned():
    table = opened()
    table.move(1, Flag(table.state.seq))
    table.say(1, "bakes")
    table.wait_for("recall")
    assert "Fred" not in json.encode(table.teacher).decode()
    assert [notice.kind for notice in table.teacher.notices] == ["flag"]
    answer(table, {})
    assert [notice.text for notice in table.teacher.notices] == ["Fred"]


def test_story_10_everyone_answers_once_in_private_before_the_card_is_turned():
    table = recalling("Fred", "bakes")
    before = table.snapshot(0)
    table.move(1, Recall("Fred"))
    table.move(2, Recall("Frank"))
    table.move(3, Pass())
    assert table.snapshot(0) == before
    assert [table.own(seat).given for seat in range(4)] == [None, "Fred", "Frank", ""]
    assert table.refusal(2, Recall("Fred")) == "already_done"
    assert [(event.seat, event.result) for event in table.events(Recalled)] == [
        (1, "right"),
        (2, "wrong"),
        (3, "passed"),
    ]


def test_story_10_nobody_learns_that_they_are_right_before_the_card_is_turned():
    table = recalling("Fred", "bakes")
    table.move(1, Recall("Fred"))
    assert "right" not in table.snapshot(1)


@pytest.mark.parametrize(("right", "winner"), [((0, 1, 2, 3), 1), ((0, 2, 3), 2), ((0, 3), 3), ((0,), 0)])
def test_story_10_the_teller_wins_the_card_or_else_the_right_challenger_nearest_on_the_left(right, winner):
    table = recalling("Fred", "bakes")
    answer(table, {seat: "Fred" if seat in right else "Frank" for seat in (0, 3, 2, 1)})
    assert table.teacher.scores == [int(seat == winner) for seat in range(4)]
    assert table.public.story[0].winner == winner


def test_story_10_a_card_that_nobody_recalls_goes_under_the_draw_pile():
    table = recalling("Fred", "bakes")
    size = table.public.draw_pile
    answer(table, {1: "Frank"})
    assert (table.state.draw_pile[-1], table.public.draw_pile, table.teacher.scores) == ("F", size + 1, [0] * 4)


def test_story_10_turned_cards_stay_shown_and_wrong_answers_stay_private():
    table = recalling("Fred", "bakes", "cakes")
    answer(table, {2: "Frank"})
    assert words(table) == ["Fred"]
    answer(table, {})
    assert words(table) == ["Fred", "bakes"]
    answer(table, {})
    assert table.phase == "results"
    assert ["Frank" in table.snapshot(seat) for seat in range(4)] == [False, False, True, False]


@pytest.mark.parametrize(
    ("word", "given", "result"),
    [
        ("Fred", "fRED", "right"),
        ("café", "cafe", "right"),
        ("their", "there", "right"),
        ("friend", "frend", "right"),
        ("from", "form", "right"),
        ("big", "dig", "right"),
        ("friend", "friend.", "right"),
        ("cat", "cot", "wrong"),
        ("dog", "dogs", "wrong"),
        ("big", "large", "wrong"),
        ("cat", ".", "wrong"),
    ],
)
def test_story_11_recall_tests_memory_and_not_spelling(word, given, result):
    table = recalling(word, "sings")
    assert table.move(1, Recall(given)).events[0].result == result


@pytest.mark.parametrize(("given", "cards"), [(".", "*"), ("Period", "*"), ("sings", "")])
def test_story_11_a_star_is_recalled_as_a_period(given, cards):
    table = recalling("Fred", ".")
    answer(table, {})
    answer(table, {1: given})
    assert won(table, 1) == cards


def test_story_11_the_teller_takes_a_firecracker_unasked():
    table = opened()
    table.move(2, PlayFirecracker())
    table.say(0, "never")
    table.wait_for("recall")
    answer(table, {})
    assert (table.public.teller, won(table, 0), words(table)) == (0, "!", ["Fred", "!"])


def test_story_11_show_the_letter_is_for_one_student_and_is_logged_as_cued():
    table = recalling("Fred", "bakes")
    table.set_terms(2, cue="letter")
    assert [table.own(seat).letter for seat in range(4)] == [None, None, "F", None]
    answer(table, {1: "Fred", 2: "Fred"})
    assert [event.cue for event in table.events(Recalled)[:2]] == [None, "letter"]


def test_story_11_three_choices_are_for_one_student_and_are_logged_as_cued():
    table = recalling("Fred", "bakes")
    table.set_terms(2, cue="choices")
    answer(table, {})
    choices = table.own(2).choices
    assert "bakes" in choices and len(set(choices)) == 3
    assert "bakes" not in table.snapshot(1)
    assert table.move(2, Recall("bakes")).events[0].cue == "choices"


def test_story_11_a_period_among_the_three_choices_can_be_wrong_but_never_opens_a_sentence():
    offered = set()
    for seed in range(30):
        table = opened()
        table.set_terms(2, cue="choices")
        table.say(1, "bakes")
        table.move(1, PlayStar())
        table.say(2, "Lions")
        table.deck.seed(seed)
        table.wait_for("recall")
        for word in ("Fred", "bakes", ".", "Lions"):
            offered.add((word, "." in table.own(2).choices))
            answer(table, {})
    assert offered == {("Fred", False), ("bakes", False), ("bakes", True), (".", True), ("Lions", False)}


def test_story_11_an_attempt_is_not_logged_as_cued_before_the_cue_appears():
    table = recalling("Fred", "bakes")
    table.set_terms(2, cue="choices")
    assert table.own(2).choices is None
    assert table.move(2, Recall("Fred")).events[0].cue is None


def test_story_12_all_cards_not_won_are_shuffled_for_the_next_hand():
    table = recalling("Fred", "bakes")
    answer(table, {1: "Fred"})
    answer(table, {})
    table.next_deal()
    state = table.state
    dealt = Counter([state.opening, *state.draw_pile, *(card for hand in state.hands.values() for card in hand)])
    assert (Counter(DECK) - dealt, table.public.hand_sizes, words(table)) == ({"F": 1}, [5] * 4, [])


def with_only(cards, seats):
    """The first hand is over, and the first two seats have shared all other cards equally or nearly."""
    table = story(seats)
    table.wait_for("results")
    rest = list((Counter(DECK) - Counter(cards)).elements())
    table.state.won.update({0: rest[::2], 1: rest[1::2]})
    table.next_deal()
    return table


@pytest.mark.parametrize(
    ("cards", "seats", "phase"),
    [("*******!!!E", 2, "writing"), ("EEEEEAAAAA", 2, "over"), ("EEEEEAAAAAOOOOOI", 3, "writing")],
)
def test_story_12_the_game_ends_without_five_for_each_and_an_opening_letter(cards, seats, phase):
    assert with_only(cards, seats).phase == phase


def test_story_12_most_cards_wins():
    table = with_only("EEEEEAAAAAOOOOO", 3)
    assert (table.view.finale.reason, table.teacher.scores, table.view.leaders) == ("cards", [43, 42, 0], [0])


def test_story_12_a_tie_is_shared():
    table = with_only("EEEEEAAAAA", 2)
    assert (table.view.top_score, table.view.leaders) == (45, [0, 1])
