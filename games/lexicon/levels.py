"""About how old a child is on learning a word."""

import json
import math
from collections.abc import Mapping
from functools import cache, lru_cache

from games.lexicon.age_clues import clues
from games.lexicon.ages import labelled_ages
from games.lexicon.datafiles import DATA
from games.lexicon.dictionary import dictionary
from games.lexicon.lemmas import lemma_of, us_spelling
from games.rules.text import plain, tidy

WEIGHTS_FILE = DATA / "level_weights.json"

_WITHIN_A_BAND = 0.49


@lru_cache(maxsize=20_000)
def level(word: str) -> float | None:
    """In years of age, roughly; None for a non-word. A hyphenated pair is as late as its later half."""
    typed = plain(tidy(word))
    if not dictionary().knows(typed):
        return None
    halves = [typed] if typed in labelled_ages() else typed.split("-")
    return round(max(_level_of(_us_lemma(half)) for half in halves), 2)


def estimate(found: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum([weights.get(clue, 0.0) * value for clue, value in found.items()])


@cache
def fitted_weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights


def _us_lemma(word: str) -> str:
    respelled = us_spelling(word)
    return us_spelling(lemma_of(respelled if respelled in dictionary().ordinary else word))


def _level_of(lemma: str) -> float:
    ages = labelled_ages()
    age = ages.get(lemma)
    # Nobody searched the names for early ones, so a name's absence says nothing.
    unlisted = age is None and lemma in dictionary().ordinary
    guess = estimate(clues(lemma, ages, unlisted=unlisted), fitted_weights())
    if age is None:
        return guess
    return age + _WITHIN_A_BAND * math.tanh((guess - age) / 4)
