"""What the reports need to know about a word."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import simplemma

from games.lexicon.dictionary import american, dictionary, function_words
from games.lexicon.letters import without_clitic
from games.rules.text import plain, tidy

Band = Literal["everyday", "less_common", "rare"]

_EVERYDAY_ZIPF = 4.0
_LESS_COMMON_ZIPF = 3.0


@dataclass(frozen=True, slots=True)
class WordProfile:
    lemma: str  # in lower case, without accents
    is_content: bool  # not a function word
    is_name: bool  # a proper noun and nothing else
    in_dictionary: bool
    band: Band


@lru_cache(maxsize=50_000)
def profile(word: str) -> WordProfile:
    words = dictionary()
    typed = plain(tidy(word))
    stem = without_clitic(typed)
    lemma = _lemma(stem)
    return WordProfile(
        lemma=lemma,
        is_content=stem not in function_words(),
        is_name=stem in words.spellings and stem not in words.ordinary,
        in_dictionary=words.knows(typed),
        band=_band(lemma),
    )


def _lemma(word: str) -> str:
    """Names and invented words are their own lemmas, where simplemma would guess."""
    ordinary = dictionary().ordinary
    if word not in ordinary:
        return word
    lemma = plain(simplemma.lemmatize(word, lang="en"))
    return lemma if lemma in ordinary else word


def _band(lemma: str) -> Band:
    """A hyphenated pair is as rare as its rarer half, and a British form as common as the American."""
    words = dictionary()
    zipf = min(max(words.zipf(half), words.zipf(american(half))) for half in lemma.split("-"))
    if zipf >= _EVERYDAY_ZIPF:
        return "everyday"
    return "less_common" if zipf >= _LESS_COMMON_ZIPF else "rare"
