"""The product's list of celebrities, read from data/names/."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import zip_longest

from games.lexicon.datafiles import lines_of, words_of
from games.lexicon.letters import squash
from games.lexicon.name_index import NameIndex
from games.lexicon.name_parts import Celebrity, without_titles, words_in
from games.lexicon.unsuitable import word_filter

# Each file, and how many of the names at its top most children know.
FIELDS = {
    "science": 8,
    "leaders": 12,
    "history": 20,
    "sports": 30,
    "music": 30,
    "art": 10,
    "books": 7,
    "film_and_tv": 25,
    "book_characters": 10,
    "film_and_tv_characters": 10,
    "cartoons": 100,
    "games": 45,
    "internet": 5,
    "myth": 30,
}
_HOUSEHOLD_NAMES_A_FIELD = 150


@cache
def celebrities() -> Sequence[Celebrity]:
    """The first of every field, then the second, and so on. This order settles who gets a shared last name."""
    rows = zip_longest(*(lines_of(f"names/{field}") for field in FIELDS))
    return tuple(_celebrity(line) for row in rows for line in row if line)


@cache
def listed_names() -> Sequence[str]:
    """Every listed full name."""
    return tuple(celebrity.name for celebrity in celebrities())


def best_known_names() -> Sequence[str]:
    return tuple(_celebrity(line).name for field, top in FIELDS.items() for line in lines_of(f"names/{field}")[:top])


@cache
def household_names() -> frozenset[str]:
    """The names near the top of every field."""
    return frozenset(listed_names()[: _HOUSEHOLD_NAMES_A_FIELD * len(FIELDS)])


@cache
def blocked_people() -> Sequence[Celebrity]:
    return tuple(map(_celebrity, lines_of("blocked_names")))


@cache
def blocked_index() -> NameIndex:
    return NameIndex(blocked_people(), common_first_names().__contains__)


@cache
def name_index() -> NameIndex:
    return NameIndex(celebrities(), _means_something_else)


def _means_something_else(last_name: str) -> bool:
    """Philip K. Dick is listed, but his last name alone is not how a child would name him."""
    return last_name in common_first_names() or word_filter().lists(last_name) or bool(blocked_index().exact(last_name))


@cache
def first_names() -> frozenset[str]:
    """Common first names, and those of the listed celebrities."""
    full_names = (without_titles(words_in(one.name)) for one in celebrities() if one.has_last_name)
    return common_first_names().union(squash(words[0]) for words in full_names if len(words) > 1)


@cache
def namesakes() -> Mapping[str, int]:
    """For a word, how many of the listed first-and-last names hold it. A common name counts as many."""
    words = (word for one in celebrities() if one.has_last_name for word in one.name.split())
    return Counter(map(squash, words)) + Counter(dict.fromkeys(everyday_names(), 100))


@cache
def common_first_names() -> frozenset[str]:
    return frozenset(map(squash, words_of("first_names")))


@cache
def everyday_names() -> frozenset[str]:
    """The first and last names that many people have."""
    return common_first_names().union(map(squash, words_of("everyday_names")))


def _celebrity(line: str) -> Celebrity:
    """Reads "Name | other form | other form"; a leading = marks a name that has no last name."""
    name, *other_forms = (form.strip() for form in line.removeprefix("=").split("|"))
    return Celebrity(name, tuple(other_forms), has_last_name=not line.startswith("="))
