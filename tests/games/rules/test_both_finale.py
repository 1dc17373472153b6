"""The finale says only true and kind things, and brings back nothing that was questioned."""

import re
from pathlib import Path
from typing import get_args

import pytest

from games.rules import engine, snapshots
from games.rules.finale import BestName, Feat, Honor, HonorKind, share_out
from games.rules.moves import Dismiss, Flag, NoteHarm, PlayAgain, TakeBack
from games.rules.story.moves import KeepMine, PlayStar
from tests.games.rules.scenes import UNLISTED, answer, bid, name_under_vote, objected, opened, recalling, vote, wes


def celebration(table):
    if table.phase != "over":
        table.direct(ending="now")
    return table.view.finale.celebration


def stories(table):
    tales = celebration(table).highlights
    return [[" ".join(word.text for word in sentence) for sentence in tale.sentences] for tale in tales]


def honors(table):
    return [(honor.kind, honor.text) for honor in celebration(table).honors]


def two_sentences():
    table = opened()
    table.say(1, "bakes")
    table.move(1, PlayStar())
    table.say(2, "Lions")
    return table, table.say(0, "attack").seq


def test_an_earlier_story_is_told_again_with_something_true_of_each_player():
    table = recalling("Fred", "bakes", "delicious", "cakes", ".")
    for answers in ({}, {2: "bakes", 3: "bakes"}, {}, {}, {}):
        answer(table, answers)
    table.next_deal()
    assert stories(table) == [["Fred bakes delicious cakes"]]
    assert honors(table) == [("opening", "Fred"), ("long_word", "delicious"), ("remembered", "bakes"), ("team", "")]
    assert [table.seat(seat).feats for seat in (1, 3)] == [[Feat("words", 3)], [Feat("remembered", 1)]]
    assert snapshots.table_view(table.game, engine.replay(table.game, table.log)) == table.view


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("how", ["flagged", "taken back"])
def test_a_questioned_word_takes_its_sentence_out_of_the_finale(how, late):
    table, seq = two_sentences()
    if late:
        assert stories(table) == [["Fred bakes", "Lions attack"]]
    entry = table.move(1, Flag(seq)) if how == "flagged" else table.host(TakeBack(seq))
    assert not (late and entry.private)
    if how == "flagged":
        table.host(Dismiss(entry.seq))
    assert stories(table) == [["Fred bakes"]]
    assert not {"attack", "Lions"} & {text for _, text in honors(table)}


def test_a_hand_that_worried_the_teacher_is_not_celebrated():
    table, _ = two_sentences()
    table.host(NoteHarm(0, "attack"))
    assert stories(table) == []
    assert not any(text for _, text in honors(table))


def test_a_word_still_under_a_vote_is_left_out():
    assert stories(objected(3)) == []


def test_a_word_that_may_be_misspelled_is_not_held_up():
    table = opened()
    table.say(1, "beautifull")
    table.move(1, KeepMine())
    assert stories(table) == [["Fred beautifull"]]
    assert honors(table)[1] == ("team", "")


def test_a_new_game_has_its_own_finale():
    table = recalling("Fred", "bakes", "delicious", "cakes", ".")
    table.wait_for("over")
    assert stories(table)
    for seat in range(4):
        table.move(seat, PlayAgain())
    assert (table.seat(0).feats, stories(table)) == (None, [])


def test_the_best_name_is_shown_and_can_be_taken_back_rounds_later():
    table = name_under_vote()
    vote(table)
    about = table.public.calls[0].about
    table.next_deal()
    assert celebration(table).highlights == [BestName(1, UNLISTED, "BMLCR", 5)]
    assert honors(table) == [("timekeeper", ""), ("new_name", UNLISTED), ("team", ""), ("team", "")]
    assert table.seat(1).feats == [Feat("best_name", 5, UNLISTED), Feat("names", 1)]
    table.host(TakeBack(about))
    assert UNLISTED not in table.snapshot(0) + str(table.seat(1).feats)


def test_a_failed_bid_is_not_brought_up_and_an_unseen_name_stays_its_authors():
    table = wes()
    table.think({2: "Julius Caesar", 1: "Pikachu"}, {2: (2, 3, 4, 5)})
    table.wait_for("results")
    table.next_deal()
    bid(table, 2, "Pikachu", 6)
    assert honors(table)[2] == ("team", "")
    assert table.seat(2).feats == [Feat("best_name", 4, "Julius Caesar"), Feat("names", 2), Feat("counted", 1)]
    assert "Caesar" not in table.snapshot(1)


def test_honors_are_as_varied_as_what_was_earned():
    earned = [Honor(0, "long_word"), Honor(1, "long_word"), Honor(2, "long_word"), Honor(0, "star")]
    assert [honor.kind for honor in share_out([0, 1, 2], earned)] == ["star", "long_word", "long_word"]


def test_a_computer_player_gets_no_honor_and_no_best_name():
    table = name_under_vote()
    vote(table)
    table.set_terms(1, computer=True)
    assert celebration(table).highlights == []
    assert [honor.seat for honor in celebration(table).honors] == [0, 2, 3]


def test_the_screen_has_words_for_every_honor():
    sentences = (Path(__file__).parents[3] / "static/js/play/finale-sentences.js").read_text()
    assert set(re.findall(r"(\w+): honor\(", sentences)) == set(get_args(HonorKind))
