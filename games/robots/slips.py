"""The ways in which children misspell. The first letter always survives, because it is on the card."""

import re
from functools import lru_cache

from games.lexicon.unsuitable import word_filter

_SHORTEST = 3

_DOUBLE = re.compile(r"(?<=.)([bcdfglmnprstz])\1")
_BY_EAR = [
    (re.compile(f"(?<=.){pattern}"), written)
    for pattern, written in (
        (r"([bdfglmnprstz])\1", r"\1"),  # rabit
        (r"(?<=[aiou][^aeiou])e(?=s?$)", ""),  # snak
        (r"(?<=[^aeiou])le$", "el"),  # castel
        (r"(?<=[kpsh])ed$", "t"),  # jumpt
        (r"(?<=[td])ed$", "id"),  # paintid
        (r"(?<=[lmnrwy])ed$", "d"),  # climbd
        (r"ie(?=[ds]$)", "y"),  # carryd
        (r"e[ae]", "ei"),  # dreim
        (r"ea", "ee"),  # teecher
        (r"ai", "ay"),  # trayn
        (r"oa", "ow"),  # gowt
        (r"ou", "ow"),  # clowd
        (r"igh", "i"),  # brit
        (r"(?:ck|c(?=[aou]))", "k"),  # roket
        (r"c(?=[eiy])", "s"),  # prinsess
        (r"ph", "f"),  # elefant
        (r"tch", "ch"),  # kichen
        (r"(?<=[wW])h", ""),  # wisper
        (r"(?<=[qQ])u", "w"),  # qween
        (r"[iu]r(?![aeiouy])", "er"),  # tertle
        (r"[eo]r(?=s?$)", "ur"),  # monstur
        (r"(?<=[^aeiou])y$", "ey"),  # happey
        (r"(?<=[a-z][^aeiou])[aeo](?=[lnt]s?$)", "i"),  # dragin
    )
]


@lru_cache(maxsize=4096)
def slips_of(word: str) -> tuple[str, ...]:
    """Spellings by ear or, where the word offers none, two letters swapped. A few are other words, but none is rude."""
    if len(word) < _SHORTEST or not word.isalpha():
        return ()
    by_ear = dict.fromkeys(pattern.sub(written, word, count=1) for pattern, written in _BY_EAR)
    swapped = word[:-2] + word[-1] + word[-2]
    slips = [slip for slip in by_ear if slip != word] or [swapped]
    return tuple(slip for slip in slips if slip != word and not word_filter().lists(slip.lower()))


def undoubled(word: str) -> str:
    """The word itself if it has no double consonant."""
    single = _DOUBLE.sub(r"\1", word)
    return word if word_filter().lists(single.lower()) else single
