"""What the reports need to know about a word."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from games.lexicon.dictionary import dictionary, function_words
from games.lexicon.lemmas import lemma_of
from games.lexicon.letters import without_clitic
from games.lexicon.levels import level
from games.rules.text import plain, tidy

Band = Literal["everyday", "less_common", "rare"]

_EVERYDAY_UNDER = 7.5  # learned by 7
_LESS_COMMON_UNDER = 10.5  # learned from 8 to 10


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
    return WordProfile(
        lemma=lemma_of(typed),
        is_content=stem not in function_words(),
        is_name=stem in words.spellings and stem not in words.ordinary,
        in_dictionary=words.knows(typed),
        band=_band(level(typed)),
    )


def _band(age: float | None) -> Band:
    if age is None or age >= _LESS_COMMON_UNDER:
        return "rare"
    return "everyday" if age < _EVERYDAY_UNDER else "less_common"
