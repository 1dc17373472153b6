"""The parts of a name: titles, first, middle and last names, initials."""

import re
from dataclasses import dataclass

from games.lexicon.letters import squash

PARTICLES = frozenset(
    {"al", "bin", "da", "das", "de", "del", "della", "den", "der", "di", "dos", "du", "el", "ibn", "la", "le"}
    | {"of", "the", "van", "von"}
)
_TITLES = frozenset(
    {"mr", "mrs", "ms", "miss", "mister", "madam", "madame", "sir", "dame", "lord", "lady", "the"}
    | {"dr", "doctor", "prof", "professor", "coach", "chef", "judge", "justice", "agent", "officer"}
    | {"king", "queen", "prince", "princess", "emperor", "empress", "pharaoh", "duke", "duchess"}
    | {"president", "vice", "prime", "minister", "senator", "governor", "mayor", "chancellor"}
    | {"general", "captain", "admiral", "colonel", "sergeant", "saint", "st", "pope", "reverend", "rev"}
)
_SUFFIXES = frozenset({"jr", "junior", "sr", "senior", "ii", "iii", "iv", "phd", "esq"})
_WORD = re.compile(r"[^\s.,]+\.?")


@dataclass(frozen=True, slots=True)
class Celebrity:
    name: str
    other_forms: tuple[str, ...] = ()
    has_last_name: bool = True  # not so for Iron Man or Joan of Arc


def words_in(name: str) -> list[str]:
    """The name's words; "J.K.Rowling" has three."""
    return [word for word in _WORD.findall(name) if squash(word)]


def without_titles(words: list[str]) -> list[str]:
    while len(words) > 1 and squash(words[0]) in _TITLES:
        words = words[1:]
    while len(words) > 1 and squash(words[-1]) in _SUFFIXES:
        words = words[:-1]
    return words


def last_name(words: list[str]) -> list[str]:
    """The last word with its particles: "van Gogh"."""
    start = len(words) - 1
    while start > 1 and squash(words[start - 1]) in PARTICLES:
        start -= 1
    return words[start:]


def first_and_last(words: list[str]) -> list[str]:
    return words[:1] + last_name(words) if len(words) > 2 else words


def readings(words: list[str]) -> list[list[str]]:
    """The name as typed, then with less and less of what gains no letters."""
    bare = without_titles(words)
    one_title = words[max(words.index(bare[0]) - 1, 0) :]  # "The Dr. Seuss"
    steps = [words, one_title, bare, first_and_last(bare)]
    return [step for index, step in enumerate(steps) if step not in steps[:index]]
