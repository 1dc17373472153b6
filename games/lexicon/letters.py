"""Small operations on the letters of plain, lower-case text."""

import re
from collections.abc import Iterable

from games.rules.text import plain

_NOT_A_LETTER_OR_DIGIT = re.compile(r"[^a-z0-9]+")
_REPEAT = re.compile(r"(.)\1+")
_CLITICS = frozenset({"s", "ll", "d", "ve", "re", "m"})


def squash(text: str) -> str:
    """Only the letters and digits, so that "J.F.K." is "jfk" and "Spider-Man" is "spiderman"."""
    text = plain(text)
    return text if text.isalnum() else _NOT_A_LETTER_OR_DIGIT.sub("", text)


def without_repeats(word: str) -> str:
    return _REPEAT.sub(r"\1", word)


def endings_of(texts: Iterable[str]) -> frozenset[str]:
    """Every run of letters that one of these ends with."""
    return frozenset(text[start:] for text in texts for start in range(len(text)))


def without_clitic(word: str) -> str:
    """The word before a possessive or a shortened verb: "dog" of "dog's" and of "dog'll"."""
    if "'" not in word:
        return word
    stem, _, ending = word.rpartition("'")
    return stem if stem and ending in _CLITICS else word
