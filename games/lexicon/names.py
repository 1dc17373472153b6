"""The product's list of celebrities, read from data/names/."""

from collections.abc import Sequence
from functools import cache

from games.lexicon.datafiles import lines_of, words_of
from games.lexicon.letters import squash
from games.lexicon.name_index import NameIndex
from games.lexicon.name_parts import Celebrity, without_titles, words_in

# The order settles who gets a shared last name.
FIELDS = (
    "science",
    "leaders",
    "history",
    "sports",
    "music",
    "art",
    "books",
    "film_and_tv",
    "book_characters",
    "film_and_tv_characters",
    "cartoons",
    "games",
    "internet",
    "myth",
)


@cache
def celebrities() -> Sequence[Celebrity]:
    return tuple(_celebrity(line) for field in FIELDS for line in lines_of(f"names/{field}"))


@cache
def listed_names() -> Sequence[str]:
    """Every listed full name."""
    return tuple(celebrity.name for celebrity in celebrities())


@cache
def name_index() -> NameIndex:
    return NameIndex(celebrities(), _common_first_names())


@cache
def first_names() -> frozenset[str]:
    """Common first names, and those of the listed celebrities."""
    full_names = (without_titles(words_in(one.name)) for one in celebrities() if one.has_last_name)
    return _common_first_names().union(squash(words[0]) for words in full_names if len(words) > 1)


def _common_first_names() -> frozenset[str]:
    return frozenset(map(squash, words_of("first_names")))


def _celebrity(line: str) -> Celebrity:
    """Reads "Name | other form | other form"; a leading = marks a name that has no last name."""
    name, *other_forms = (form.strip() for form in line.removeprefix("=").split("|"))
    return Celebrity(name, tuple(other_forms), has_last_name=not line.startswith("="))
