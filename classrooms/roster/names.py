"""One student's name, however it was written."""

import re
from importlib.resources import files
from typing import NamedTuple

from nameparser import Lexicon, Parser

from games.rules.text import words_of

# Children have no titles or degrees, but some are called Prince, Dean or Ma.
_PARSER = Parser(lexicon=Lexicon.default().remove(kind="title", every=True).remove(kind="credential", every=True))
_GIVEN_NAMES = frozenset(re.sub("#.*", "", (files(__package__) / "given_names.txt").read_text("utf-8")).split())
_NOTE = re.compile(r'\([^()]*\)|\[[^\[\]]*\]|"[^"]*"|[*\u2600-\u27bf\u2b50\U0001f300-\U0001faff][\u200d\ufe0f]*')
_INITIAL = re.compile(r"[^\W\d_]\.?")
_LONGEST_INITIALS = 2
SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV)\.?", re.IGNORECASE)


class Name(NamedTuple):
    first: str
    last: str

    def __str__(self) -> str:
        return f"{self.first} {self.last}".strip()


def without_notes(written: str) -> str:
    """A note in brackets, a star or an emoji is dropped, since classmates will see the name."""
    return " ".join(_NOTE.sub(" ", written).split())


def is_given_name(written: str) -> bool:
    return not _GIVEN_NAMES.isdisjoint(words_of(written)[:1])


def join_name(first: str, last: str) -> Name:
    """A name whose halves came apart, and so need no guessing."""
    first, last = _without_initials(without_notes(first)), without_notes(last)
    if not first:
        return split_name(last)
    return Name(_cased_first(first), _cased_last(last))


def split_name(written: str, *, reverse: bool = False) -> Name:
    """Reads "First Last", "Last, First" or "LAST First". With `reverse`, "Last First" or "First, Last"."""
    written = without_notes(written)
    if "," not in written and (halves := _by_capitals(written) or (_last_name_first(written) if reverse else None)):
        return join_name(*halves)
    name = _PARSER.parse(written)
    if len(written) > _LONGEST_INITIALS:  # AJ stays AJ
        name = name.capitalized()
    first, *middle = _without_initials(f"{name.given} {name.middle}").split() or [""]
    # Without a comma, only the words themselves say where the last name starts.
    inverted = "," in written and not SUFFIX.fullmatch(written.partition(",")[2].strip())
    while middle and (inverted or _is_initial(first) or is_given_name(middle[0]) or _is_initial(middle[0])):
        first += f" {middle.pop(0)}"
    last = " ".join(filter(None, [*middle, name.family, name.suffix]))
    if reverse and last:
        return Name(last, first)
    return Name(first, last) if first else Name(last, "")


def _by_capitals(written: str) -> Name | None:
    """French and Spanish lists put the last name in capitals, on either side."""
    words = written.split()
    capitals = [word for word in words if word.isupper() and "." not in word and not SUFFIX.fullmatch(word)]
    rest = [word for word in words if word not in capitals]
    if any(len(word) > _LONGEST_INITIALS for word in capitals) and any(map(str.islower, "".join(rest))):
        return Name(" ".join(rest), " ".join(capitals))
    return None


def _last_name_first(written: str) -> Name | None:
    words = _without_initials(written).split()
    start = len(words) - 1
    while start > 1 and is_given_name(words[start - 1]):
        start -= 1
    return Name(" ".join(words[start:]), " ".join(words[:start])) if start > 0 else None


def _is_initial(word: str) -> bool:
    return bool(_INITIAL.fullmatch(word)) and word.isascii() and (word.isupper() or word.endswith("."))


def _without_initials(given: str) -> str:
    """Maya J. is Maya, but J. T. stays J. T."""
    words = given.split()
    return given if not words or _is_initial(words[0]) else " ".join(word for word in words if not _is_initial(word))


def _cased_first(first: str) -> str:
    """AJ stays AJ, but JO is Jo."""
    is_initials = first.isupper() and len(first) <= _LONGEST_INITIALS and first[-1] not in "AEIOUY"
    return first.title() if _is_one_case(first) and not is_initials else first


def _cased_last(last: str) -> str:
    """The parser knows McDonald and van der Berg."""
    if not _is_one_case(last):
        return last
    name = _PARSER.parse(f"{last.lower()}, x").capitalized()
    cased = f"{name.family} {name.suffix}".strip()
    return cased if cased.lower() == last.lower() else last.title()


def _is_one_case(text: str) -> bool:
    return text.isupper() or text.islower()
