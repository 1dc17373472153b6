from collections import Counter
from statistics import fmean
from string import ascii_uppercase

import pytest

from games.lexicon import ideas
from games.lexicon.datafiles import lines_of
from games.lexicon.house import NO_HOUSE_WORDS, HouseWords
from games.lexicon.judge import at_once, in_full
from games.lexicon.levels import level
from games.rules.text import as_word, words_of
from games.rules.verdicts import IdeaQuestion, WordQuestion

BANDS_FROM = (6.5, 8.5, 10.5)


def offer(card, age=7, house=NO_HOUSE_WORDS, **more):
    return at_once(IdeaQuestion(card, age, **more), house).words


def test_every_idea_can_be_played():
    assert len(ideas.entries()) == len(lines_of("ideas")) >= 900
    for word, entry in ideas.entries().items():
        assert at_once(WordQuestion(as_word(entry.word)), NO_HOUSE_WORDS).kind == "known", word
        assert not NO_HOUSE_WORDS.refuses(word), word
        assert level(word), word


def test_any_one_slip_on_a_short_idea_is_at_that_idea():
    for word in [word for word in ideas.entries() if len(word) == 3][::4]:
        for typed in (word[:2] + "q", word[0] + "z" + word[2], word[0] + word[2]):
            verdict = in_full(WordQuestion(typed, ideas=(word,)), NO_HOUSE_WORDS)
            assert verdict.is_idea or verdict.kind in ("known", "unsuitable"), typed


def test_a_meaning_is_short_easy_suitable_and_does_not_repeat_its_word():
    for word, entry in ideas.entries().items():
        told = words_of(entry.meaning)
        assert 0 < len(told) <= 11, word
        assert [each for each in told if not level(each) or level(each) >= 8.5] == [], word
        assert not any(map(NO_HOUSE_WORDS.refuses, told)), word
        assert not any(ideas.offered((word,)).find(each) or (len(word) > 3 and word in each) for each in told), word


@pytest.mark.parametrize("letter", ascii_uppercase.replace("X", "").lower())
def test_a_letter_has_ideas_of_every_level_and_kind(letter):
    entries = [entry for word, entry in ideas.entries().items() if word[0] == letter]
    bands = Counter(sum(entry.age >= start for start in BANDS_FROM) for entry in entries)
    kinds = Counter(entry.kind for entry in entries)
    assert min(bands[band] for band in range(4)) >= 4
    assert kinds.keys() == set("nva")
    assert min(kinds.values()) >= 5


@pytest.mark.parametrize("age", [6, 8, 10])
def test_ideas_are_at_and_a_little_above_the_level(age):
    offers = [offer(card, age, seed=seed) for card in ascii_uppercase for seed in range(3)]
    assert {len(set(words)) for words in offers} == {3}
    assert age <= fmean(level(word) for words in offers for word in words) <= age + 1.2
    assert len(set(offers)) > len(offers) * 0.8


def test_the_classrooms_own_lists_are_kept_to():
    house = HouseWords.of(blocked=["xylophone", "bones"], targets=["xenon"])  # x-ray's meaning has "bones"
    assert set(offer("X", house=house, besides=("Xerox",))) == {"xylem", "xylophonist"}


@pytest.mark.parametrize(
    "pair", ["brave bravely", "gentle gently", "magic magically", "quickly quick", "fly flew", "kite kiet", "gem gemm"]
)
def test_an_idea_gives_away_its_forms_and_misspellings(pair):
    idea, typed = pair.split()
    assert in_full(WordQuestion(typed, ideas=(idea,)), NO_HOUSE_WORDS).is_idea
    assert not in_full(WordQuestion(typed, ideas=("zebra",)), NO_HOUSE_WORDS).is_idea


def test_a_writers_level_is_that_of_their_hardest_words():
    easy = ["cat", "dog", "run", "big"] * 5
    assert ideas.level_of_writer(easy) == 6
    assert ideas.level_of_writer([*easy, "colossal", "ominous", "ravenous", "meander"]) >= 10
    assert ideas.level_of_writer(["meticulous"] * 14) == 7
