"""Both games, rules 5 and 6: votes, the teacher's say, and unsuitable words."""

import pytest
from msgspec import json

from games.lexicon.house import HouseWords
from games.rules.entry import HOST
from games.rules.moves import CastVote, Dismiss, Flag, Settle, TakeBack
from games.rules.story.moves import Draw, KeepMine, PlayWord, Recall, TakeFloor
from games.rules.wes_x_can.moves import GiveName, Tap
from tests.games.rules.scenes import (
    UNLISTED,
    answer,
    bid,
    name_under_vote,
    objected,
    opened,
    recalling,
    story,
    vote,
    wes,
    won,
    words,
)
from tests.support.tables import story_table

CLASS = ("Ben", "Will", "Hope")


def notices(table):
    return [(notice.kind, notice.seat, notice.text) for notice in table.teacher.notices]


def test_both_05_play_freezes_while_the_others_have_8_seconds():
    table = objected(4)
    assert (table.view.vote.text, table.waiting_for, table.seconds_left) == ("bakes", [2, 3], 8)
    assert table.refusal(2, TakeFloor("N")) == table.refusal(2, Draw()) == "voting"
    assert table.refusal(1, CastVote(stands=True)) == "not_your_turn"


def test_both_05_the_same_vote_serves_wes_x_can():
    table = name_under_vote(4)
    assert (table.view.vote.text, table.waiting_for, table.seconds_left) == (UNLISTED, [0, 2, 3], 8)
    assert table.refusal(0, Tap((0,))) == "not_now"


@pytest.mark.parametrize(
    ("seats", "against", "stands"),
    [
        (3, 1, True),
        (3, 2, False),
        (4, 1, True),
        (4, 2, False),
        (5, 2, True),
        (5, 3, False),
        (8, 3, True),
        (8, 4, False),
    ],
)
def test_both_05_the_play_stands_unless_a_majority_and_at_least_two_are_against(seats, against, stands):
    table = name_under_vote(seats)
    vote(table, against=table.waiting_for[:against])
    assert table.public.calls[0].outcome == ("accepted" if stands else "voted_down")


def test_both_05_silence_lets_the_play_stand():
    table = objected(5)
    table.move(2, CastVote(stands=False))
    assert table.refusal(2, CastVote(stands=False)) == "already_done"
    table.wait(8)
    assert (table.phase, words(table)) == ("writing", ["Fred", "bakes"])


def test_both_05_at_a_table_of_two_an_objection_goes_to_the_teacher_and_the_word_stands():
    table = objected(2)
    assert (table.phase, words(table)) == ("writing", ["Fred", "bakes"])
    assert notices(table) == [("objection", 1, "bakes")]


def test_both_05_at_a_table_of_two_a_doubted_name_goes_to_the_teacher_and_wins():
    table = name_under_vote(2)
    vote(table, against=[0])
    assert won(table, 1) == "BMLCR"
    assert notices(table) == [("objection", 1, UNLISTED)]


@pytest.mark.parametrize(("stands", "left"), [(True, ["Fred", "bakes"]), (False, ["Fred"])])
def test_both_05_teacher_settles_an_open_vote(stands, left):
    table = objected(4)
    settle = Settle(table.view.step, stands)
    assert table.refusal(2, settle) == "bad_frame"
    table.host(settle)
    assert (table.phase, words(table)) == ("writing", left)
    assert table.refusal(HOST, settle) == "too_late"


def test_both_05_a_word_taken_back_leaves_every_screen_and_no_card_moves():
    table = opened()
    word = table.say(1, "bakes").seq
    table.move(2, Flag(word))
    table.host(TakeBack(word))
    assert "bakes" not in json.encode(table.teacher).decode() + "".join(map(table.snapshot, range(3)))
    assert (words(table), table.own(1).hand) == (["Fred", "B"], "VCD*")


def test_both_05_a_name_taken_back_leaves_every_screen_and_no_card_moves():
    table = name_under_vote(3)
    vote(table)
    table.host(TakeBack(table.public.calls[0].about))
    assert "Brumlock" not in json.encode(table.teacher).decode() + "".join(map(table.snapshot, range(3)))
    assert won(table, 1) == "BMLCR"


def test_both_05_in_recall_the_teller_takes_a_taken_back_card_unasked():
    table = recalling("Fred", "bakes", "cakes")
    table.host(TakeBack(table.state.pile[1].seq))
    answer(table, {})
    assert (table.public.turned, won(table, 1)) == (2, "B")


def test_both_05_a_word_can_be_taken_back_while_it_is_asked():
    table = recalling("Fred", "bakes")
    table.move(2, Recall("Fred"))
    table.host(TakeBack(table.state.pile[0].seq))
    assert (won(table, 1), won(table, 2)) == ("F", "")
    assert "Fred" not in table.snapshot(2)


def test_both_05_taking_back_a_word_under_a_vote_settles_the_vote_against_it():
    table = objected(4)
    table.host(TakeBack(table.view.vote.about))
    assert (table.phase, words(table)) == ("writing", ["Fred"])


def test_both_05_a_word_not_yet_written_cannot_be_taken_back():
    table = opened()
    assert table.refusal(HOST, TakeBack(table.state.seq + 1)) == "no_such_thing"


@pytest.mark.parametrize("word", ["shit", "SHIT", "sh-it"])
def test_both_06_an_unsuitable_word_is_told_only_to_its_author_and_the_teacher(word):
    table = opened()
    table.move(0, TakeFloor("S"))
    before = table.snapshot(1)
    table.move(0, PlayWord(word))
    assert table.snapshot(1) == before
    assert table.own(0).returned.reason == "unsuitable"
    assert notices(table) == [("unsuitable", 0, word)]


def test_both_06_the_author_keeps_the_card_and_may_try_again():
    table = opened()
    table.say(0, "shit")
    assert table.refusal(0, KeepMine()) == "not_now"
    table.say(0, "sings")
    assert words(table) == ["Fred", "sings"]


def test_both_06_nor_can_one_be_spelled_across_cards():
    table = story_table("B", "AAAAA", "HEEEE")
    table.say(0, "bulls")
    table.say(1, "hit")
    assert (words(table), table.own(1).returned.reason) == (["bulls"], "unsuitable")


def test_both_06_an_unsuitable_name_never_reaches_another_child():
    table = wes()
    before = table.snapshot(0)
    table.move(1, GiveName("Captain Shit"))
    assert table.snapshot(0) == before
    assert (table.own(1).name, table.own(1).returned.reason) == (None, "unsuitable")
    assert notices(table) == [("unsuitable", 1, "Captain Shit")]


def test_both_06_any_child_can_privately_flag_a_word():
    table = opened()
    word, before = table.state.seq, table.snapshot(0)
    table.move(2, Flag(word))
    assert table.snapshot(0) == before
    assert notices(table) == [("flag", 0, "Fred")]
    assert table.teacher.notices[0].raised_by == 2
    assert table.refusal(2, Flag(word)) == "already_done"


def test_both_06_a_name_can_be_flagged_even_in_a_pause():
    table = wes()
    bid(table, 1, "Julius Caesar", 4)
    table.direct(paused=True)
    table.move(2, Flag(table.public.calls[0].about))
    assert notices(table) == [("flag", 1, "Julius Caesar")]


def test_both_06_only_what_the_table_can_see_can_be_flagged():
    table = recalling("Fred", "bakes")
    assert table.refusal(2, Flag(table.state.pile[0].seq)) == "no_such_thing"


def test_both_06_teacher_dismisses_a_notice():
    table = opened()
    dismiss = Dismiss(table.say(0, "shit").seq)
    table.host(dismiss)
    assert notices(table) == []
    assert table.refusal(HOST, dismiss) == "no_such_thing"


def test_both_06_a_classmates_name_cannot_be_played():
    table = opened(house=HouseWords.of(CLASS))
    table.say(1, "Ben")
    assert (words(table), table.own(1).returned.reason) == (["Fred"], "classmate")
    assert notices(table) == [("classmate", 1, "Ben")]


def test_both_06_unless_the_teacher_allows_it():
    table = opened(house=HouseWords.of(CLASS, allow_classmates=True))
    table.say(1, "Ben")
    assert words(table) == ["Fred", "Ben"]


def test_both_06_names_that_are_ordinary_words_pass():
    table = story(house=HouseWords.of(CLASS))
    for word in ("Fred", "Will", "Hope"):
        table.say(0, word)
    assert words(table) == ["Fred", "Will", "Hope"]


def test_both_06_a_word_is_judged_again_once_the_word_before_it_has_gone():
    table = story_table("F", "AWHTE", "GBCDE")
    fred = table.say(0, "Fred")
    table.say(1, "glomped")
    table.host(TakeBack(fred.seq))
    assert table.refusal(1, KeepMine()) == "not_now"
