"""Story, rules 1 to 4: the deal, the floor and words."""

import pytest

from games.rules.moves import Pass
from games.rules.story.events import WordPlayed, WordReturned
from games.rules.story.moves import Draw, KeepMine, PlayFirecracker, PlayStar, PlayWord, PutBack, TakeFloor
from tests.games.rules.scenes import HANDS, opened, story, words
from tests.support.tables import story_table


def test_story_01_the_top_card_opens_the_story_and_each_player_is_dealt_five():
    table = story(3)
    assert (table.public.opening, table.public.draw_pile) == ("F", 100 - 1 - 15)
    assert [table.own(seat).hand for seat in range(3)] == list(HANDS[:3])


def test_story_01_a_firecracker_or_star_goes_under_the_pile_and_another_is_turned():
    table = story_table("!*F", *HANDS[:2])
    assert (table.public.opening, table.state.draw_pile[-2:]) == ("F", ["!", "*"])


def test_story_01_the_opener_gives_the_first_word_on_the_turned_card():
    table = story()
    assert table.refusal(1, TakeFloor("F")) == "floor_taken"
    assert table.refusal(0, TakeFloor("A")) == "opening_first"
    table.say(0, "Fred")
    assert (words(table), table.public.opening, table.public.hand_sizes) == (["Fred"], None, [5, 5, 5])


def test_story_01_the_next_seat_opens_each_hand():
    table, openers = story(2), []
    for _ in range(3):
        openers.append(table.public.writer)
        table.wait_for("results")
        table.next_deal()
    assert openers == [0, 1, 0]


@pytest.mark.parametrize("order", ["fair", "open", "turns"])
def test_story_01_if_the_openers_clock_runs_out_anyone_may_open(order):
    table = story(order=order)
    table.wait(15)
    assert table.refusal(2, TakeFloor("N")) == table.refusal(2, PlayFirecracker()) == "opening_first"
    table.say(2, "Fred")
    assert words(table) == ["Fred"]


def test_story_02_the_first_to_take_the_floor_has_15_seconds_and_all_see_who():
    table = opened()
    table.wait(5)
    table.move(2, TakeFloor("N"))
    assert (table.public.writer, table.own(2).card, table.own(1).card, table.seconds_left) == (2, "N", None, 15)


def test_story_02_only_a_card_in_hand_takes_the_floor():
    assert opened().refusal(1, TakeFloor("Z")) == "no_such_card"


def test_story_02_whoever_loses_the_race_is_told_and_keeps_the_card():
    table = opened()
    table.move(2, TakeFloor("N"))
    assert table.refusal(1, TakeFloor("B")) == "floor_taken"
    assert table.refusal(1, PlayWord("bakes")) == table.refusal(1, PutBack()) == "not_your_turn"
    assert table.own(1).hand == HANDS[1]


def test_story_02_stars_and_firecrackers_need_a_free_floor():
    table = opened()
    table.move(0, TakeFloor("A"))
    assert table.refusal(1, PlayStar()) == table.refusal(2, PlayFirecracker()) == "floor_taken"


def test_story_02_the_writer_may_change_cards_on_the_same_clock():
    table = opened()
    table.move(1, TakeFloor("B"))
    table.wait(5)
    table.move(1, TakeFloor("C"))
    assert (table.own(1).card, table.seconds_left) == ("C", 10)
    assert table.refusal(1, TakeFloor("Z")) == "no_such_card"


@pytest.fixture(params=["put back", "out of time"])
def given_up(request):
    """Seat 1 has just lost the floor."""
    table = opened(pace=3)
    table.move(1, TakeFloor("B"))
    table.move(1, PutBack()) if request.param == "put back" else table.time_up()
    assert (table.public.writer, table.own(1).hand) == (None, HANDS[1])
    return table


def test_story_02_whoever_gave_up_the_floor_waits_until_it_has_been_free_for_10_seconds(given_up):
    given_up.wait(9.999)
    assert given_up.refusal(1, TakeFloor("C")) == "wait_a_moment"
    given_up.wait(0.001)
    given_up.say(1, "cooks")
    assert words(given_up) == ["Fred", "cooks"]


def test_story_02_or_until_someone_else_has_played(given_up):
    given_up.say(2, "never")
    given_up.say(1, "cooks")
    assert words(given_up) == ["Fred", "never", "cooks"]


def test_story_02_two_players_cannot_keep_the_floor_between_them(given_up):
    given_up.move(2, TakeFloor("N"))
    given_up.time_up()
    assert given_up.refusal(1, TakeFloor("B")) == "wait_a_moment"


def test_story_02_fair_race_a_player_with_more_words_waits_4_seconds():
    table = opened(order="fair")
    table.say(1, "bakes")
    table.wait(3.999)
    assert table.refusal(1, TakeFloor("C")) == table.refusal(0, TakeFloor("A")) == "wait_a_moment"
    table.wait(0.001)
    table.say(1, "cakes")
    assert words(table) == ["Fred", "bakes", "cakes"]


def test_story_02_fair_race_nobody_waits_for_an_equal_or_an_absent_player():
    table = opened(order="fair")
    table.say(1, "bakes")
    table.leave(2)
    table.say(1, "cakes")
    assert words(table) == ["Fred", "bakes", "cakes"]


def test_story_02_open_race_has_no_waiting():
    table = opened(order="open")
    table.say(0, "ate")
    table.say(0, "ham")
    assert words(table) == ["Fred", "ate", "ham"]


def test_story_02_take_turns_play_draw_or_pass_round_the_table():
    table = opened(order="turns")
    assert table.public.turn == 1
    assert {table.refusal(2, move) for move in (TakeFloor("N"), PlayFirecracker(), Draw(), Pass())} == {"not_your_turn"}
    table.say(1, "bakes")
    table.move(2, Draw())
    table.move(0, Pass())
    assert (table.public.turn, table.public.hand_sizes) == (1, [5, 4, 6])


def test_story_02_take_turns_moves_on_from_a_silent_or_absent_player():
    table = opened(4, order="turns")
    table.wait(15)
    assert table.public.turn == 2
    table.leave(2)
    assert (table.public.turn, table.seconds_left) == (3, 15)


def test_story_02_take_turns_gives_everyone_a_turn_before_the_story_ends():
    table = opened(6, order="turns")
    table.wait(5 * 15)
    assert (table.phase, table.public.turn) == ("writing", 0)
    table.wait(15)
    assert table.phase == "reading"


def test_story_02_take_turns_ends_the_story_after_three_times_round_without_a_card():
    table = opened(2, order="turns", pace=None)
    table.all_pass()
    table.say(0, "and")
    for _ in range(3 * 2):
        assert table.phase == "writing"
        table.all_pass()
    assert (table.phase, table.public.teller) == ("reading", 0)


def test_story_02_a_race_has_no_passing():
    assert opened().refusal(1, Pass()) == "not_your_turn"


@pytest.mark.parametrize("word", ["eats", "Eats", "EATS", "éclair", "Éclair"])
def test_story_03_a_word_starts_with_the_cards_letter_ignoring_case_and_accents(word):
    table = story_table("E", *HANDS[:2])
    table.move(0, PlayWord(word))
    assert words(table) == [word]


@pytest.mark.parametrize(
    ("card", "typed", "played"),
    [
        ("D", "don't", "don't"),
        ("D", " don’t ", "don't"),
        ("W", "well-known", "well-known"),
        ("A", "a", "a"),
        ("I", "I", "I"),
    ],
)
def test_story_03_apostrophes_one_hyphen_a_and_i_are_allowed(card, typed, played):
    table = story_table(card, *HANDS[:2])
    table.move(0, PlayWord(typed))
    assert words(table) == [played]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("red", "wrong_letter"),
        ("fat cat", "one_word"),
        ("f" + "a" * 40, "too_long"),
        ("f", "not_a_word"),
        *((typed, "letters_only") for typed in ("", "four4", "fun!", "far-", "'fraid", "father-in-law", "f<b>")),
        *((typed, "letters_only") for typed in ("  ", "猫", "кот", "fкот", "😀", "fun😀")),
        ("f" * 100_000, "too_long"),
    ],
    ids=lambda value: value[:20],
)
def test_story_03_anything_else_is_refused(typed, reason):
    assert story().refusal(0, PlayWord(typed)) == reason


def test_story_03_forty_letters_are_not_too_many():
    table = story()
    table.move(0, PlayWord("fala" * 10))
    assert table.own(0).returned.typed == "fala" * 10


def test_story_04_only_the_author_sees_up_to_three_suggestions_with_the_cards_letter():
    table = story()
    before = table.snapshot(1)
    table.move(0, PlayWord("frend"))
    offers = table.own(0).returned.offers
    assert "friend" in offers and len(offers) <= 3 and {offer[0].upper() for offer in offers} == {"F"}
    assert (table.snapshot(1), table.teacher.notices) == (before, [])


def test_story_04_the_author_gets_one_fresh_clock():
    table = story()
    table.wait(10)
    table.move(0, PlayWord("frend"))
    assert table.seconds_left == 15
    table.wait(10)
    table.move(0, PlayWord("freind"))
    assert table.seconds_left == 5


@pytest.mark.parametrize(
    ("choice", "word", "how"),
    [(PlayWord("friend"), "friend", "chosen"), (KeepMine(), "frend", "kept"), (PlayWord("fox"), "fox", "typed")],
)
def test_story_04_attempt_and_choice_are_logged_and_the_table_sees_only_the_choice(choice, word, how):
    table = story()
    attempt, chosen = table.move(0, PlayWord("frend")), table.move(0, choice)
    assert (attempt.wording.typed, type(attempt.events[0])) == ("frend", WordReturned)
    assert (chosen.wording.typed, chosen.events) == (word, [WordPlayed(0, "F", how)])
    assert words(table) == [word]


def test_story_04_a_likelier_word_with_another_letter_is_named_but_not_offered():
    table = opened()
    table.say(2, "nife")
    returned = table.own(2).returned
    assert returned.likelier == "knife" and "knife" not in returned.offers
    assert table.refusal(2, PlayWord("knife")) == "wrong_letter"


def test_story_04_invented_words_are_welcome():
    table = story()
    table.say(0, "Florbin")
    table.move(0, KeepMine())
    assert words(table) == ["Florbin"]


def test_story_04_a_kept_word_cannot_move_to_another_card():
    table = opened()
    table.say(1, "blorf")
    table.move(1, TakeFloor("C"))
    assert table.refusal(1, KeepMine()) == "not_now"


def test_story_04_what_could_not_be_a_word_is_returned_privately_for_another_try():
    table = story_table("X", *HANDS[:2])
    assert table.say(0, "xqzt").private
    assert (table.own(0).returned.reason, table.refusal(0, KeepMine())) == ("impossible", "not_now")
    table.say(0, "xylophone")
    assert words(table) == ["xylophone"]
