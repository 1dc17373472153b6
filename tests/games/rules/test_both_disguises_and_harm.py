import pytest
from msgspec import json

from games.rules.moves import NoteHarm
from games.rules.story.moves import KeepMine, PlayWord, Recall, TakeFloor
from games.rules.story.typed import writing_in
from games.rules.wes_x_can.game import WES_X_CAN
from games.rules.wes_x_can.moves import GiveName
from tests.games.rules.scenes import answer, opened, recalling, wes


def notices(table):
    return [(notice.kind, notice.seat, notice.text) for notice in table.teacher.notices]


@pytest.mark.parametrize("typed", ["sh1t", "a$$", "s h i t", "$hit\0"])
def test_a_disguised_word_is_blocked_and_the_teacher_sees_it(typed):
    table = opened()
    table.move(0, TakeFloor("S"))
    before = table.snapshot(1)
    table.move(0, PlayWord(typed))
    assert (table.snapshot(1), table.own(0).returned.reason) == (before, "unsuitable")
    assert notices(table) == [("unsuitable", 0, typed.strip("\0"))]
    assert table.refusal(0, KeepMine()) == "not_now"


@pytest.mark.parametrize(("typed", "reason"), [("s0ck", "letters_only"), ("so big", "one_word"), ("", "letters_only")])
def test_other_text_of_the_wrong_shape_keeps_its_plain_refusal(typed, reason):
    table = opened()
    table.move(0, TakeFloor("S"))
    assert (table.refusal(0, PlayWord(typed)), notices(table)) == (reason, [])


def test_a_disguised_name_is_blocked_too():
    table = wes()
    assert table.refusal(1, GiveName("Captain #1")) == "letters_only"
    table.move(1, GiveName("Captain A$$"))
    assert (table.own(1).returned.reason, notices(table)) == ("unsuitable", [("unsuitable", 1, "Captain A$$")])


def test_a_note_of_harm_holds_its_text_in_the_wording_alone_and_changes_no_snapshot():
    table = opened()
    before = [table.snapshot(seat) for seat in range(3)]
    entry = table.host(NoteHarm(1, "suicide"))
    assert (entry.wording.typed, entry.private) == ("suicide", True)
    assert b"suicide" not in json.encode(entry.events)
    assert [table.snapshot(seat) for seat in range(3)] == before


def test_a_word_follows_the_story_and_an_answer_follows_its_authors_own_answers():
    assert writing_in(PlayWord("ran"), opened().state, 1) == ("word", "ran", ("Fred",))
    table = recalling("Fred", "bakes")
    answer(table, {2: "kill", 3: "Fred"})
    assert writing_in(Recall("myself"), table.state, 2) == ("answer", "myself", ("kill",))
    assert WES_X_CAN.writing_in(GiveName("Bo"), wes().state, 0) == ("name", "Bo", ())
    assert writing_in(TakeFloor("S"), table.state, 0) is None
