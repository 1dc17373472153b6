from random import Random
from string import ascii_uppercase

import pytest

from games.lexicon import judge
from games.lexicon.house import NO_HOUSE_WORDS
from games.robots import grammar, names
from games.robots.slips import slips_of
from games.rules.verdicts import NameQuestion, WordQuestion


def kind_of(question):
    return judge.in_full(question, NO_HOUSE_WORDS).kind


def test_the_dictionary_knows_every_word():
    assert [word for word in grammar.ROLES if kind_of(WordQuestion(word)) != "known"] == []


def test_no_slip_is_unsuitable_or_loses_its_first_letter():
    for word in grammar.ROLES:
        for slip in slips_of(word):
            assert slip != word
            assert slip[0] == word[0]
            assert kind_of(WordQuestion(slip)) in ("unknown", "known"), slip


def test_a_slip_that_would_be_rude_is_never_made():
    assert (slips_of("Ares"), slips_of("spice")) == ((), ("spise",))


@pytest.mark.parametrize(
    ("word", "slip"), [("rabbit", "rabit"), ("jumped", "jumpt"), ("elephant", "elefant"), ("the", "teh")]
)
def test_slips_are_a_childs(word, slip):
    assert slip in slips_of(word)


@pytest.mark.parametrize(
    "sentence", ["", "the", "big", "we", "we saw", "we saw a", "we saw big", "we ran", "Zork blip"]
)
def test_every_letter_has_a_word_anywhere(sentence):
    place = grammar.place_after(sentence.split())
    for letter in ascii_uppercase:
        assert grammar.word_for(place, letter, 0.5, Random(0))[0].upper() == letter


def test_the_grammar_knows_a_whole_sentence():
    assert grammar.place_after(["the", "sleepy", "dragon", "chased", "tiny", "robots"]) == grammar.COMPLETE
    assert grammar.place_after(["the", "sleepy", "dragon", "chased"]) != grammar.COMPLETE


@pytest.mark.parametrize(
    ("sentence", "letter", "role"),
    [("The Zork", "N", "handles"), ("she was very grumpy", "G", "creatures"), ("dogs ate the big", "P", "thing")],
)
def test_a_robot_picks_up_the_thread_after_a_childs_words(sentence, letter, role):
    place = grammar.place_after(sentence.split())
    words = [grammar.word_for(place, letter, 0, Random(seed)) for seed in range(9)]
    assert sum(role in grammar.ROLES[word] for word in words) > len(words) / 2


def test_the_made_up_names_go_to_a_vote():
    assert {kind_of(NameQuestion(name)) for name in [*names.UNLISTED, *names.BY_INITIALS]} == {"unlisted"}
