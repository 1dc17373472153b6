"""One classroom's own words: its students' names and its teacher's celebrities."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from games.lexicon.dictionary import dictionary
from games.lexicon.letters import squash, without_clitic
from games.lexicon.name_index import NameIndex
from games.lexicon.name_parts import PARTICLES, Celebrity
from games.rules.text import tidy


@dataclass(frozen=True, slots=True)
class HouseWords:
    classmates: frozenset[str]
    allow_classmates: bool
    names: tuple[str, ...]
    name_index: NameIndex = field(compare=False, repr=False)

    @classmethod
    def of(cls, classmates: Iterable[str] = (), allow_classmates: bool = False, names: Iterable[str] = ()) -> Self:
        """`classmates` are the roster's first and last names; `names` is the teacher's celebrity list."""
        roster = frozenset(part for name in classmates for part in _parts(name))
        listed = tuple(tidy(name) for name in names if squash(name))
        return cls(roster, allow_classmates, listed, NameIndex([Celebrity(name) for name in listed]))

    def is_classmate(self, word: str) -> bool:
        """Whether this plain word is a classmate's name, or its possessive, and no ordinary word."""
        stem = without_clitic(word)
        name = stem.replace("'", "").replace("-", "")
        on_roster = name in self.classmates or (name.endswith("s") and name[:-1] in self.classmates)
        return on_roster and stem not in dictionary().ordinary

    def bars(self, word: str) -> bool:
        """Whether this plain word, or a half of it, is a classmate's name that the teacher has not allowed."""
        if self.allow_classmates:
            return False
        return self.is_classmate(word) or ("-" in word and any(map(self.is_classmate, word.split("-"))))

    def welcomes(self, word: str) -> bool:
        """Whether this plain word is an allowed classmate's name, whatever else it may mean."""
        return self.allow_classmates and squash(without_clitic(word)) in self.classmates


def _parts(name: str) -> set[str]:
    """Each way of calling someone by this name: "Mary-Jane" is also "Mary" and "Jane"."""
    pieces = {squash(piece) for piece in name.replace("-", " ").split()} - PARTICLES
    return {part for part in (*pieces, squash(name)) if len(part) > 1}


NO_HOUSE_WORDS = HouseWords.of()
