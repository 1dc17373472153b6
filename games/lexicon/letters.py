"""Small operations on the letters of plain, lower-case text."""

import re

from games.rules.text import plain

_NOT_A_LETTER_OR_DIGIT = re.compile(r"[^a-z0-9]+")
_REPEAT = re.compile(r"(.)\1+")
_CLITICS = frozenset({"s", "ll", "d", "ve", "re", "m"})


def squash(text: str) -> str:
    """Only the letters and digits, so that "J.F.K." is "jfk" and "Spider-Man" is "spiderman"."""
    return _NOT_A_LETTER_OR_DIGIT.sub("", plain(text))


def without_repeats(word: str) -> str:
    return _REPEAT.sub(r"\1", word)


def without_clitic(word: str) -> str:
    """The word before a possessive or a shortened verb: "dog" of "dog's" and of "dog'll"."""
    stem, _, ending = word.rpartition("'")
    return stem if stem and ending in _CLITICS else word
