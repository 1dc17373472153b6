"""What the rules make of a computer player's seat."""

from games.robots.manners import COURTESY, courtesy
from games.rules.events import VoteClosed
from games.rules.moves import CastVote
from games.rules.story.game import STORY
from games.rules.story.moves import Object
from games.rules.terms import SeatTerms
from tests.support.tables import Table

CHILD, COMPUTER = SeatTerms(1), SeatTerms(computer=True)


def story_with(*seats):
    return Table(STORY, seats, "T" + "ABCDE" * 2, order="open", objections=True)


def object_to_last_word(table, seat):
    table.move(seat, Object(table.public.story[-1].seq))


def test_computers_have_no_vote_so_they_cannot_outvote_children():
    table = story_with(CHILD, CHILD, CHILD, COMPUTER, COMPUTER, COMPUTER)
    table.say(0, "the")
    object_to_last_word(table, 1)
    assert (table.waiting_for, table.refusal(3, CastVote(True))) == ([2], "not_your_turn")
    table.move(2, CastVote(False))
    assert table.events(VoteClosed)[0].outcome == "falls"


def test_one_child_can_vote_down_a_computers_word():
    table = story_with(CHILD, COMPUTER)
    table.say(0, "the")
    table.say(1, "angry")
    object_to_last_word(table, 0)
    assert table.events(VoteClosed)[0].outcome == "falls"


def test_computers_neither_set_the_pace_nor_play_on_alone():
    table = story_with(CHILD, COMPUTER, COMPUTER)
    assert table.state.pace == 1
    table.leave(0)
    assert table.view.frozen == "too_few"
    table.direct(ending="after_deal")
    assert table.phase == "over"


def test_a_computer_hangs_back_unless_every_child_has_played_more():
    table = story_with(CHILD, COMPUTER)
    waits = [courtesy(table.view, 1, [0])]
    for seat, word in (0, "the"), (1, "angry"), (1, "bear"):
        table.say(seat, word)
        waits.append(courtesy(table.view, 1, [0]))
    assert waits == [COURTESY, 0, COURTESY, 4 * COURTESY]
