"""Words to offer a child who is stuck on a card, each with a short meaning."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from random import Random
from statistics import quantiles
from typing import NamedTuple

from games.lexicon.datafiles import lines_of
from games.lexicon.house import HouseWords
from games.lexicon.levels import level
from games.lexicon.own_words import WordList, target_forms
from games.rules.terms import DEFAULT_IDEA_AGE
from games.rules.text import plain, words_of
from games.rules.verdicts import IdeaQuestion, IdeaVerdict

YEARS_AHEAD = (-0.5, 0.5, 1.5)  # of the three ideas, from the child's level
YOUNGEST, OLDEST = 6, 12
FEWEST_WORDS_FOR_A_LEVEL = 15

_LUCK = 2.0  # in years: how much further from the level a word may be, so that the same few do not always come up
_SAME_KIND = 1.5  # in years: what a second noun, verb or describing word must make up for


class Entry(NamedTuple):
    word: str
    kind: str  # n, v or a
    meaning: str
    age: float


@cache
def entries() -> dict[str, Entry]:
    """By plain word."""
    rows = (line.split(" ", 2) for line in lines_of("ideas"))
    return {plain(word): Entry(word, kind, meaning, level(word) or OLDEST) for word, kind, meaning in rows}


def at_once(question: IdeaQuestion, house: HouseWords) -> IdeaVerdict:
    """Three, easiest first, or as many as are left."""
    luck = Random(question.seed)
    besides, before = set(map(plain, question.besides)), [plain(word) for word in question.before]
    letter = question.card.lower()
    left = {
        each: luck.uniform(0, _LUCK) for word, each in entries().items() if word[0] == letter and word not in besides
    }
    chosen: list[Entry] = []
    for ahead in YEARS_AHEAD:
        kinds = {each.kind for each in chosen}
        costs = {
            each: abs(each.age - question.age - ahead) + chance + _SAME_KIND * (each.kind in kinds)
            for each, chance in left.items()
        }
        if best := next((each for each in sorted(costs, key=costs.__getitem__) if _suits(each, before, house)), None):
            chosen.append(best)
            del left[best]
    chosen.sort(key=lambda each: each.age)
    return IdeaVerdict(tuple(each.word for each in chosen), tuple(each.meaning for each in chosen))


@lru_cache(maxsize=1024)
def offered(words: tuple[str, ...]) -> WordList:
    """Finds the idea of which a played word is a form."""
    return WordList(words, _forms)


def level_of_writer(words: Iterable[str]) -> int:
    """Most of anyone's words are early ones, so it is the age of the hardest tenth that tells writers apart."""
    ages = [age for word in words if (age := level(word))]
    if len(ages) < FEWEST_WORDS_FOR_A_LEVEL:
        return DEFAULT_IDEA_AGE
    return min(max(round(quantiles(ages, n=10)[-1]), YOUNGEST), OLDEST)


def _suits(entry: Entry, before: Sequence[str], house: HouseWords) -> bool:
    word = plain(entry.word)
    if house.refuses(word) or house.completes(before, word) or house.targets.find(word):
        return False
    return not any(map(house.blocks, words_of(entry.meaning)))


def _forms(word: str) -> set[str]:
    """Whoever is shown "brave" has been given "bravely" too."""
    stem = word[:-1] + "i" if word.endswith("y") else word
    adverbs = {stem + "ly", word + "ly", re.sub("ic$", "ically", word), re.sub("le$", "ly", word)}
    return target_forms(word) | adverbs | {stem + "ness", re.sub("(?<=.{5})ly$", "", word)}
