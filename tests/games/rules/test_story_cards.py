"""Story, rules 5 to 9: objections, stars, firecrackers, drawing and who tells."""

import pytest

from games.rules.story.moves import Draw, Object, PlayFirecracker, PlayStar, PutBack, TakeFloor
from tests.games.rules.scenes import HANDS, objected, opened, story, vote, words
from tests.support.tables import story_table


def test_story_05_objections_are_off_unless_the_teacher_turns_them_on():
    table = opened()
    assert (table.own(1).can_object, table.refusal(1, Object(table.state.seq))) == (None, "cannot_object")


def test_story_05_only_another_player_may_object():
    table = opened(objections=True)
    word = table.state.seq
    assert [table.own(seat).can_object for seat in range(3)] == [None, word, word]
    assert table.refusal(0, Object(word)) == "cannot_object"


def test_story_05_a_word_is_open_to_objection_until_the_next_word_is_played():
    table = opened(objections=True)
    word = table.state.seq
    table.move(1, PlayStar())
    table.move(1, TakeFloor("B"))
    assert table.own(2).can_object == word
    table.say(1, "Bob")
    assert table.refusal(2, Object(word)) == "cannot_object"


def test_story_05_a_word_is_voted_on_once():
    table = objected(3)
    word = table.view.vote.about
    vote(table)
    assert table.refusal(2, Object(word)) == "cannot_object"


def test_story_05_each_player_may_object_twice_a_hand():
    table = objected(3)
    vote(table)
    table.move(0, Object(table.say(1, "cakes").seq))
    vote(table)
    third = table.say(1, "daily").seq
    assert (table.refusal(0, Object(third)), table.own(2).can_object) == ("cannot_object", third)
    table.wait_for("results")
    table.next_deal("F")
    assert table.say(1, "Fred").seq == table.own(0).can_object


def test_story_05_a_fallen_word_goes_and_its_card_returns():
    table = objected(3)
    vote(table, against=[2])
    assert (words(table), sorted(table.own(1).hand)) == (["Fred"], sorted(HANDS[1]))


@pytest.mark.parametrize("order", ["open", "turns"])
def test_story_05_a_fallen_first_word_leaves_its_card_for_anyone(order):
    table = opened(objections=True, order=order)
    table.move(1, Object(table.state.seq))
    vote(table, against=[2])
    assert (words(table), table.public.opening, table.public.hand_sizes) == ([], "F", [5, 5, 5])
    assert (table.public.turn, table.waiting_for) == (None, [])
    table.say(2, "Foxes")
    assert words(table) == ["Foxes"]


@pytest.mark.parametrize(("ended", "left", "hand"), [(False, ["Fred", "*"], "MPIG"), (True, ["Fred", "*"], "MPIG*")])
def test_story_05_a_star_left_without_a_sentence_goes_back_too(ended, left, hand):
    table = opened(4, objections=True)
    if ended:
        table.move(1, PlayStar())
    word = table.say(1, "bakes").seq
    table.move(3, PlayStar())
    table.move(0, Object(word))
    vote(table, against=[2])
    assert (words(table), table.own(3).hand) == (left, hand)


def test_story_05_the_story_goes_on_when_a_last_card_falls():
    table = opened(objections=True)
    for word in ("always", "wants", "his", "tea", "sweet"):
        last = table.say(0, word).seq
    table.move(1, Object(last))
    vote(table, against=[2])
    assert (table.phase, table.public.teller, table.own(0).hand) == ("writing", None, "S")


def test_story_05_a_firecracker_waits_3_seconds_after_a_word_and_ends_the_chance():
    table = opened(objections=True)
    word = table.state.seq
    table.wait(2.999)
    assert table.refusal(2, PlayFirecracker()) == "wait_a_moment"
    table.wait(0.001)
    table.move(2, PlayFirecracker())
    assert table.refusal(1, Object(word)) == "cannot_object"


def test_story_06_a_star_ends_the_sentence_and_the_next_begins_at_once():
    table = opened()
    table.move(1, PlayStar())
    table.say(2, "Now")
    assert (words(table), table.own(1).hand) == (["Fred", "*", "Now"], "VBCD")


def test_story_06_a_sentence_has_at_least_one_word():
    table = opened(4)
    table.move(1, PlayStar())
    assert (table.own(3).can_star, table.refusal(3, PlayStar())) == (False, "empty_sentence")
    table.move(2, PlayFirecracker())
    assert table.refusal(0, PlayStar()) == "empty_sentence"


def test_story_06_a_star_must_be_in_hand():
    assert opened().refusal(0, PlayStar()) == "no_such_card"


def test_story_07_firecracker_passes_hands_left():
    table = opened()
    table.move(2, PlayFirecracker())
    assert words(table) == ["Fred", "!"]
    assert [table.own(seat).hand for seat in range(3)] == ["NOLR", "AWHTS", "VBCD*"]


def test_story_07_a_firecracker_as_last_card_wins_the_pile_and_nothing_is_passed():
    table = opened()
    for word in ("never", "once", "lost", "races"):
        table.say(2, word)
    table.move(2, PlayFirecracker())
    assert (table.phase, table.public.teller) == ("reading", 2)
    assert [table.own(seat).hand for seat in range(3)] == [HANDS[0], HANDS[1], ""]


def test_story_08_a_player_draws_the_top_card_unless_they_hold_the_floor():
    table = story(draw="Z")
    assert (table.own(0).can_draw, table.refusal(0, Draw())) == (False, "not_now")
    table.move(1, Draw())
    assert table.own(1).hand == HANDS[1] + "Z"


def test_story_08_up_to_ten_cards_in_hand():
    table = opened()
    for _ in range(5):
        table.move(1, Draw())
    assert (len(table.own(1).hand), table.refusal(1, Draw())) == (10, "hand_full")


def test_story_08_an_empty_pile_gives_no_card():
    table = opened()
    table.state.draw_pile.clear()
    assert table.refusal(1, Draw()) == "pile_empty"


def test_story_09_the_first_without_cards_tells_after_3_seconds_to_read():
    table = opened()
    for word in ("bakes", "very", "dry", "cakes"):
        table.say(1, word)
    table.move(1, PlayStar())
    assert (table.phase, table.public.teller, len(words(table))) == ("reading", 1, 6)
    assert table.refusal(0, TakeFloor("A")) == "not_now"
    table.wait(3)
    assert table.phase == "recall"


def test_story_09_after_60_free_seconds_in_all_the_player_with_fewest_cards_tells():
    table = opened()
    table.wait(50)
    table.say(2, "never")
    table.wait(40)
    table.move(0, TakeFloor("A"))
    table.wait(14)
    table.move(0, PutBack())
    table.move(1, Draw())
    assert table.seconds_left == 20
    table.wait(20)
    assert (table.phase, table.public.teller) == ("reading", 2)


def test_story_09_a_tie_goes_by_seat_order_from_the_opener():
    table = story()
    table.wait_for("results")
    table.next_deal("F" + "".join(HANDS[:3]))
    table.say(1, "Fred")
    table.say(0, "and")
    table.say(2, "Nora")
    table.wait_for("reading")
    assert table.public.teller == 2


def test_story_09_the_story_ends_at_once_when_nobody_can_play_or_draw():
    table = story_table("F", "***AE", "**IOU", pace=None)
    table.state.draw_pile.clear()
    for seat, word in [(0, "Fred"), (0, "and"), (0, "Eve"), (1, "iron"), (1, "our"), (1, "uniforms")]:
        table.say(seat, word)
    assert table.phase == "writing"
    table.move(1, PlayStar())
    assert (table.phase, table.public.teller) == ("reading", 1)


def test_story_09_a_story_without_a_word_has_nothing_to_recall():
    table = story_table("F", *HANDS[:2])
    table.wait(15 + 60)
    assert (table.phase, table.public.teller) == ("results", None)
