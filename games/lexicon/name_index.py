"""Finds a celebrity by any form of their name, and the forms that look or sound like a text."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Indel

from games.lexicon.letters import squash
from games.lexicon.name_parts import NUMERAL, Celebrity, first_and_last, last_name, without_titles, words_in

_SHORTLIST = 5
_LEAST_LIKENESS = 0.65
_SHORTEST_TO_MISSPELL = 4
_MOST_HOLDERS_IF_RARE = 3
_SILENT = re.compile(r"(?<=[^aeiou\n])e$|gh(?![aeiou])|(?<=[aeo])w|d(?=g)|t(?=ch|z)", re.MULTILINE)
_SOFT_C = re.compile(r"c(?=[eiy]|ae)|(?<=s)ch")
_ALIKE = str.maketrans("eiouycqzjv", "aaaaakksgf", "h")
_DOUBLED = re.compile(r"(.)(?=\1)")


class Form(NamedTuple):
    text: str
    celebrity: str


def outline(letters: str) -> str:
    """The sound with all vowels alike. Names come from every language, so English rules for vowels mislead."""
    spoken = _SOFT_C.sub("s", _SILENT.sub("", letters)).replace("ph", "f").replace("x", "ks").replace("qu", "kw")
    return _DOUBLED.sub("", spoken.translate(_ALIKE))


class NameIndex:
    """A form that several people share goes to one who is listed under it, and else to the first in the list."""

    def __init__(self, celebrities: Sequence[Celebrity], reserved: Callable[[str], bool] = lambda _: False) -> None:
        """A squashed word that is `reserved` does not count as a last name."""
        self._celebrities = celebrities
        self._forms: dict[str, Form] = {}
        for celebrity in celebrities:
            self._forms.setdefault(squash(celebrity.name), Form(celebrity.name, celebrity.name))
        for celebrity in celebrities:
            for text in celebrity.other_forms:
                self._forms.setdefault(squash(text), Form(text, celebrity.name))
        holders = Counter(one.name.rpartition(" ")[2] for one in celebrities if one.has_last_name)
        for celebrity in celebrities:
            for text in _shorter_forms(celebrity, holders):
                key = squash(text)
                if len(key) > 1 and key not in self._forms and not reserved(key):
                    self._forms[key] = Form(text, celebrity.name)
        keys = [key for key in self._forms if len(key) >= _SHORTEST_TO_MISSPELL]
        self._by_start: dict[tuple[str, int], list[str]] = defaultdict(list)
        self._outlines: dict[tuple[str, int], list[str]] = defaultdict(list)  # of those in `_by_start`
        self._by_end: dict[tuple[str, int], list[str]] = defaultdict(list)
        for key, shape in zip(keys, outline("\n".join(keys)).split("\n"), strict=False):
            self._by_start[shape[:1], len(key)].append(key)
            self._outlines[shape[:1], len(key)].append(shape)
            self._by_end[key[-1], len(key)].append(key)

    def exact(self, text: str) -> Form | None:
        return self._forms.get(squash(text))

    def by_initial(self, words: list[str]) -> Form | None:
        """The first holder of a last name whose first name starts with this letter: "T. Swift"."""
        if len(words) < 2 or len(initial := squash(words[0])) != 1 or not (last := self.exact("".join(words[1:]))):
            return None
        ending = f" {last.text}"
        holders = (one.name for one in self._celebrities if one.has_last_name and one.name.endswith(ending))
        name = next((name for name in holders if squash(without_titles(words_in(name))[0])[0] == initial), None)
        return Form(f"{initial.upper()}.{ending}", name) if name else None

    def holds(self, form: Form) -> bool:
        return self.exact(form.text) is form or self.by_initial(words_in(form.text)) == form

    def near(self, letters: str) -> list[Form]:
        """The few forms of about this length that are most like these letters, by spelling and by sound."""
        if not self._forms:
            return []
        shape, spread = outline(letters), 1 + len(letters) // 5
        lengths = range(len(letters) - spread, len(letters) + spread + 2)
        # A slip seldom changes both ends of a name, so the rest of the list need not be searched.
        same_start = _gathered(self._by_start, shape[:1], lengths)
        same_end = _gathered(self._by_end, letters[-1:], lengths)
        outlines = _gathered(self._outlines, shape[:1], lengths)
        found = [
            keys[index]
            for query, keys, choices in (
                (letters, same_start, same_start),
                (letters, same_end, same_end),
                (shape, same_start, outlines),
            )
            for _, _, index in process.extract(
                query, choices, scorer=Indel.normalized_similarity, score_cutoff=_LEAST_LIKENESS, limit=_SHORTLIST
            )
        ]
        return [self._forms[key] for key in dict.fromkeys(found)]


def _gathered(groups: Mapping[tuple[str, int], list[str]], letter: str, lengths: range) -> list[str]:
    found: list[str] = []
    for length in lengths:
        found += groups.get((letter, length), ())
    return found


def _shorter_forms(celebrity: Celebrity, holders: Counter[str]) -> Iterator[str]:
    name = celebrity.name
    if not celebrity.has_last_name:
        yield from _without_trimmings(name.split())
        return
    words = without_titles(words_in(name))
    yield from words[-1:]
    yield " ".join(words)
    if len(words) <= 2:
        return
    yield " ".join(last_name(words))
    # With a common last name the middle one matters: James Earl Jones is not any James Jones.
    if words[1].endswith(".") or holders[words[-1]] <= _MOST_HOLDERS_IF_RARE:
        yield " ".join(first_and_last(words))
        if not words[-2].endswith("."):
            yield " ".join(words[-2:])  # "Conan Doyle"


def _without_trimmings(words: list[str]) -> Iterator[str]:
    """Such as "The Weeknd" without its article, and "King Philip II of Spain" without title and place."""
    if words[0] == "The":
        yield " ".join(words[1:])
    for index, word in enumerate(words[1:], start=1):
        if word.isupper() and NUMERAL.fullmatch(word.lower()):
            yield " ".join([*without_titles(words[:index]), word])
