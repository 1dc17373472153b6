import pytest

from games.lexicon.house import HouseWords
from games.rules import engine, snapshots
from games.rules.story.events import WordPlayed, WordReturned
from games.rules.story.moves import AskIdeas, KeepMine, TakeFloor
from tests.support.tables import story_table

ALL_OF_X = 7


def with_ideas(*cards, **options):
    table = story_table(*cards, **options)
    for seat in table.state.seats:
        table.set_terms(seat, idea_age=7)
    return table


@pytest.fixture
def table():
    table = with_ideas("A", "XBCDE", "XGHIJ")
    table.say(0, "a")
    return table


def ask(table, seat, card):
    table.move(seat, AskIdeas(card))
    return [idea.word for idea in table.own(seat).ideas[card].offered]


def see_all_of_x(table, seat):
    return [word for _ in range(3) for word in ask(table, seat, "X")]


def test_ideas_are_private_and_survive_a_restart(table):
    others = table.snapshot(1), table.view
    words = ask(table, 0, "B")
    assert [word[0] for word in words] == ["b"] * 3
    assert table.log[-1].private
    assert (table.snapshot(1), table.view) == others
    replayed = engine.replay(table.game, table.log)
    assert snapshots.seat_views(table.game, replayed, [0]) == [table.seat(0)]


def test_a_child_may_ask_three_times_and_never_sees_a_word_twice(table):
    assert len(set(see_all_of_x(table, 0))) == ALL_OF_X
    assert not table.own(0).ideas["X"].more
    assert table.refusal(0, AskIdeas("X")) == "already_done"


def test_the_last_ideas_stay_when_the_list_runs_out():
    table = with_ideas("X", "ABCDE", "FGHIJ", house=HouseWords.of(blocked=["xenon", "xylem", "xerox", "xylophonist"]))
    assert ask(table, 0, "X") == ask(table, 0, "X") != []
    assert not table.own(0).ideas["X"].more


def test_there_are_none_for_anothers_card_or_once_turned_off_or_after_writing(table):
    assert table.refusal(0, AskIdeas("G")) == "no_such_card"
    ask(table, 1, "G")
    table.set_terms(1, idea_age=None)
    assert (table.own(1).ideas, table.refusal(1, AskIdeas("G"))) == (None, "not_now")
    words = ask(table, 0, "B")
    for phase in ("reading", "recall"):
        table.wait_for(phase)
        assert table.refusal(0, AskIdeas("B"))
        assert not any(f'"{word}"' in table.snapshot(0) for word in words)


def test_the_writer_gets_time_to_read_them_once(table):
    table.move(0, TakeFloor("B"))
    table.wait(10)
    ask(table, 1, "G")
    assert table.seconds_left == 5
    ask(table, 0, "B")
    table.wait(1)
    ask(table, 0, "B")
    assert table.seconds_left == 14


@pytest.mark.parametrize("word", ["xylophone", "Xylophones", "xylophone's", "xeroxed"])
def test_an_idea_is_prompted_in_any_form_even_later_in_the_hand(table, word):
    see_all_of_x(table, 0)
    table.say(0, "big")
    table.say(1, "green")
    table.say(0, word)
    assert [event.prompted for event in table.events(WordPlayed)] == ["", "", "", "idea"]


def test_a_misspelled_idea_is_prompted_too(table):
    see_all_of_x(table, 0)
    table.say(0, "xylofone")
    table.move(0, KeepMine())
    assert (table.events(WordReturned)[-1].prompted, table.events(WordPlayed)[-1].prompted) == ("idea", "idea")


def test_a_word_that_only_another_child_was_offered_is_ones_own(table):
    see_all_of_x(table, 0)
    table.say(1, "xylophone")
    assert table.events(WordPlayed)[-1].prompted == ""


def test_the_next_hand_starts_without_ideas(table):
    ask(table, 0, "B")
    table.wait_for("results")
    table.next_deal()
    assert table.own(0).ideas == {}
