"""One student's name, however it was written."""

import re
from typing import NamedTuple

from nameparser import Lexicon, Parser

# Children have no titles or degrees, but some are called Prince, Dean or Ma.
_PARSER = Parser(lexicon=Lexicon.default().remove(kind="title", every=True).remove(kind="credential", every=True))
_INITIAL = re.compile(r"[A-Z]\.?")
_LONGEST_INITIALS = 2


class Name(NamedTuple):
    first: str
    last: str


def split_name(written: str) -> Name:
    """Reads "First Last" or "Last, First". A note in brackets is dropped, since classmates will see the name."""
    name = _PARSER.parse(written)
    if len(written) > _LONGEST_INITIALS:  # AJ stays AJ
        name = name.capitalized()
    middle = [word for word in name.middle.split() if not _INITIAL.fullmatch(word)]
    first, last = " ".join([name.given, *middle]).strip(), f"{name.family} {name.suffix}".strip()
    return Name(first, last) if first else Name(last, "")
