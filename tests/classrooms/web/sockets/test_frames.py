"""A bad, oversized or out-of-turn frame gets a named refusal and changes nothing."""

import json

import pytest

from tests.support.sockets import WORDS, Lesson


@pytest.fixture(scope="module")
def table(server):
    with Lesson(server, pace=0) as lesson:
        yield lesson.seat()


def seq_after_reload(child):
    child.close()
    child.connect()
    return child.until(lambda child: child.seq)


@pytest.mark.parametrize(
    ("frame", "reason"),
    [
        ("", "bad_frame"),
        ("hello", "bad_frame"),
        ("null", "bad_frame"),
        ("[]", "bad_frame"),
        ('{"type":"move"}', "bad_frame"),
        ('{"type":"command","id":"a","command":{"type":"pause"}}', "bad_frame"),
        ('{"id":"\\ud800"}', "bad_frame"),
        ('{"x":' + "[" * 1900, "bad_frame"),
        (b"\xff\x00", "bad_frame"),
        ("x" * 2049, "too_big"),
        ("x" * 2**20, "too_big"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_frame_that_is_no_move(table, frame, reason):
    assert table[0].exchange(frame) == reason
    assert seq_after_reload(table[0]) == 1


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (0, {"kind": "time_up"}, "bad_frame"),
        (0, {"kind": "skip", "step": 1}, "bad_frame"),
        (0, {"kind": "place_bid", "amount": 1}, "bad_frame"),
        (0, {"kind": "draw", "seat": 1}, "bad_frame"),
        (0, {"kind": "play_word", "text": 7}, "bad_frame"),
        (0, {"kind": "play_word", "text": "a" * 201}, "bad_frame"),
        (0, {"kind": "play_word", "text": "a" * 41}, "too_long"),
        (0, {"kind": "play_word", "text": "a\x00b"}, "letters_only"),
        (0, {"kind": "play_word", "text": "<b>"}, "letters_only"),
        (0, {"kind": "flag", "about": 2**63 - 1}, "no_such_thing"),
        (1, {"kind": "play_word", "text": "apple"}, "not_your_turn"),
        (1, {"kind": "recall", "text": "apple"}, "not_now"),
        (1, {"kind": "cast_vote", "stands": True}, "not_now"),
    ],
)
def test_a_move_that_is_not_allowed(table, seat, move, reason):
    frame = table[seat].frame(**move)
    assert table[seat].exchange(frame) == reason
    assert table[seat].latest["refusal"]["id"] == frame["id"]
    assert seq_after_reload(table[seat]) == 1


def test_a_move_for_another_step_or_table(table):
    draw = table[1].frame("draw")
    assert table[1].exchange(draw | {"step": draw["step"] - 1}) == "too_late"
    assert table[1].exchange(draw | {"table": draw["table"] + 1}) == "not_seated"
    assert seq_after_reload(table[1]) == 1


def test_a_move_sent_twice_happens_once(server):
    with Lesson(server) as lesson:
        child = lesson.seat()[1]
        draw = child.frame("draw")
        assert [child.exchange(draw), child.exchange(draw)] == ["moved", "done"]
        assert len(child.you["play"]["hand"]) == 6


def test_the_loser_of_a_race_is_told(server):
    with Lesson(server) as lesson:
        opener, *racers = lesson.seat()
        opener.play_word()
        for racer in racers:
            racer.until(lambda child: child.story)
        for racer, frame in [(racer, racer.frame("take_floor", card=racer.letter())) for racer in racers]:
            racer.socket.send(json.dumps(frame))
        outcomes = [
            racer.until(lambda child: "won" if child.you["play"]["card"] else child.latest["refusal"]["reason"])
            for racer in racers
        ]
        assert sorted(outcomes) == ["floor_taken", "won"]


def test_a_misspelling_reaches_its_author_alone(server):
    with Lesson(server) as lesson:
        opener, other, _ = lesson.seat()
        slip = WORDS[opener.letter()] + "ee"
        assert opener.move("play_word", text=slip) == "moved"
        assert opener.you["play"]["returned"]["typed"] == slip
        word = opener.play_word()
        other.until(lambda child: child.story == [word])
        assert slip not in json.dumps(other.frames)
        assert [frame["seq"] for frame in other.frames if frame["type"] == "table"] == [1, 3]
