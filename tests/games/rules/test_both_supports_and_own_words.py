"""What the teacher sets for one child or one classroom, as the table meets it."""

import pytest

from games.lexicon.house import HouseWords
from games.rules.story.decoys import DECOYS
from games.rules.story.moves import KeepMine, Recall
from games.rules.terms import SeatTerms
from games.rules.wes_x_can.game import WES_X_CAN
from games.rules.wes_x_can.moves import ChooseLevel
from tests.support.tables import Table, story_table


def test_a_word_that_was_blocked_meanwhile_cannot_be_kept():
    table = story_table("B", "CDEFG", "HIJKL")
    author = table.public.writer
    table.say(author, "blorfy")
    table.house = HouseWords.of(blocked=["blorfy"])
    table.move(author, KeepMine())
    assert (table.public.story, table.own(author).returned.reason) == ([], "unsuitable")
    assert [notice.text for notice in table.teacher.notices] == ["blorfy"]


def test_a_blocked_word_is_never_among_the_three_choices():
    table = story_table("B", "CDEFG", "HIJKL", house=HouseWords.of(blocked=DECOYS[2:]))
    table.set_terms(1, cue="choices")
    table.say(table.public.writer, "bears")
    table.wait_for("recall")
    assert set(table.own(1).choices) <= {"bears", ".", *DECOYS[:2]}


def seen_by_a_classmate(supported, **support):
    """Seat 0's snapshots through a hand in which another seat has a support."""
    table = story_table("B", "CDEFG", "HIJKL", "MNOPR")
    table.set_terms(supported, **support)
    seen = []
    for seat, word in ((table.public.writer, "bears"), (1, "hug"), (2, "mice")):
        table.say(seat, word)
        seen.append(table.snapshot(0))
    table.wait_for("recall")
    for word in ("bears", "hug", "mice"):
        for seat in (1, 2, 0):
            table.move(seat, Recall(word))
            seen.append(table.snapshot(0))
    return seen


@pytest.mark.parametrize("cue", ["letter", "choices"])
def test_a_cue_changes_nothing_that_a_classmate_is_sent(cue):
    assert seen_by_a_classmate(1, cue=cue) == seen_by_a_classmate(1, level=1)  # no part of Story


def test_a_classmate_cannot_tell_whose_pace_is_longer():
    assert seen_by_a_classmate(1, pace=5) == seen_by_a_classmate(2, pace=5)


@pytest.mark.parametrize("level", [1, 2])
def test_a_level_that_the_teacher_set_looks_like_one_that_was_chosen(level):
    chosen, given = (Table(WES_X_CAN, [SeatTerms(), SeatTerms(level=each)]) for each in (None, level))
    assert chosen.snapshot(0) == given.snapshot(0)
    chosen.move(1, ChooseLevel(level))
    assert chosen.snapshot(0) == given.snapshot(0)
    for table in (chosen, given):
        table.move(0, ChooseLevel(2))
    assert (chosen.phase, chosen.snapshot(0)) == ("thinking", given.snapshot(0))
