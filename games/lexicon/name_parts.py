"""The parts of a name: titles, first, middle and last names, initials."""

import re
from dataclasses import dataclass

from games.lexicon.letters import squash

PARTICLES = frozenset(
    {"al", "bin", "da", "das", "de", "del", "della", "den", "der", "di", "dos", "du", "el", "ibn", "la", "le"}
    | {"of", "the", "van", "von"}
)
TITLES = frozenset(
    {"mr", "mrs", "ms", "miss", "mister", "madam", "madame", "sir", "dame", "lord", "lady", "the"}
    | {"dr", "doctor", "prof", "professor", "coach", "chef", "judge", "justice", "agent", "officer"}
    | {"king", "queen", "prince", "princess", "emperor", "empress", "pharaoh", "duke", "duchess"}
    | {"president", "vice", "prime", "minister", "senator", "governor", "mayor", "chancellor"}
    | {"general", "captain", "admiral", "colonel", "sergeant", "saint", "st", "pope", "reverend", "rev"}
    | {"tsar", "czar", "kaiser", "count", "countess", "baron", "baroness", "viscount"}
    | {"master", "uncle", "aunt", "auntie", "detective", "inspector", "sheriff", "lieutenant", "commander"}
)
SUFFIXES = frozenset({"jr", "junior", "sr", "senior", "phd", "esq"})
NUMERAL = re.compile(r"(?=.)x{0,3}(?:ix|iv|v?i{0,3})")
_WORD = re.compile(r"""['&!-]*\w[^\s.,()"]*\.?""")


@dataclass(frozen=True, slots=True)
class Celebrity:
    name: str
    other_forms: tuple[str, ...] = ()
    has_last_name: bool = True  # not so for Iron Man or Joan of Arc


def words_in(name: str) -> list[str]:
    """The name's words; "J.K.Rowling" has three."""
    return _WORD.findall(name)


def without_titles(words: list[str]) -> list[str]:
    while len(words) > 1 and squash(words[0]) in TITLES:
        words = words[1:]
    while len(words) > 1 and _is_suffix(squash(words[-1]), len(words)):
        words = words[:-1]
    return words


def _is_suffix(word: str, words_in_all: int) -> bool:
    """A numeral adds nothing to "Robert Griffin III" or "Napoleon I", but tells one Ramesses from another."""
    return word in SUFFIXES or word == "i" or (words_in_all > 2 and word in ("ii", "iii", "iv"))


def last_name(words: list[str]) -> list[str]:
    """The last word with its particles: "van Gogh"."""
    start = len(words) - 1
    while start > 1 and squash(words[start - 1]) in PARTICLES:
        start -= 1
    return words[start:]


def first_and_last(words: list[str]) -> list[str]:
    return words[:1] + last_name(words) if len(words) > 2 else words
