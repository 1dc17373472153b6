"""One classroom's own words: its students' names, and its teacher's celebrities and lists of words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from games.lexicon.dictionary import dictionary
from games.lexicon.letters import squash, without_clitic
from games.lexicon.name_index import NameIndex
from games.lexicon.name_parts import PARTICLES, Celebrity
from games.lexicon.own_words import WordList, allowed_forms, blocked_filter, target_forms
from games.lexicon.unsuitable import WordFilter, is_unsuitable, word_filter
from games.rules.text import plain, tidy


@dataclass(frozen=True, slots=True)
class HouseWords:
    classmates: frozenset[str]
    allow_classmates: bool
    names: tuple[str, ...]
    lists: tuple[tuple[str, ...], ...]  # the three below as they were given, by which two houses compare
    name_index: NameIndex = field(compare=False, repr=False)
    allowed: WordList = field(compare=False, repr=False)
    blocked: WordFilter | None = field(compare=False, repr=False)
    targets: WordList = field(compare=False, repr=False)

    @classmethod
    def of(
        cls,
        classmates: Iterable[str] = (),
        allow_classmates: bool = False,
        names: Iterable[str] = (),
        allowed: Sequence[str] = (),
        blocked: Sequence[str] = (),
        targets: Sequence[str] = (),
    ) -> Self:
        """`classmates` are the roster's first and last names; `names` is the teacher's celebrity list.

        A target word that this classroom refuses is left out, so that no child is ever offered it.
        """
        roster = frozenset(part for name in classmates for part in _parts(name))
        listed = tuple(tidy(name) for name in names if squash(name))
        house = cls(
            roster,
            allow_classmates,
            listed,
            lists=(tuple(allowed), tuple(blocked), tuple(targets)),
            name_index=NameIndex([Celebrity(name) for name in listed]),
            allowed=WordList(allowed, allowed_forms),
            blocked=blocked_filter(blocked, allowed),
            targets=WordList((), target_forms),
        )
        playable = [word for word in targets if not house.refuses(plain(word))]
        return replace(house, targets=WordList(playable, target_forms))

    def refuses(self, word: str) -> bool:
        """Whether this plain word is kept out of every story."""
        if self.allowed.find(word):
            return self.blocks(word)
        return self.bars(word) or self.blocks(word) or (word_filter().blocks(word) and not self.welcomes(word))

    def blocks(self, word: str) -> bool:
        """Whether this plain word is one that the teacher has blocked, in any form or disguise."""
        if self.blocked is None or self.allowed.written(word):
            return False
        return self.blocked.lists(word) or self.blocked.blocks(word)

    def completes(self, before: Sequence[str], word: str) -> bool:
        """Whether this word ends something unsuitable, by our list or the teacher's, begun on the cards before it."""
        return word_filter().completes(before, word) or bool(self.blocked and self.blocked.completes(before, word))

    def blocks_any(self, text: str) -> bool:
        """Whether a sentence or a name that was played holds a word or a phrase that the teacher has blocked."""
        if self.blocked is None:
            return False
        words = [plain(word) for word in text.split()]
        return any(self.blocks(word) or self.blocked.completes(words[:at], word) for at, word in enumerate(words))

    def is_hidden_in(self, text: str) -> bool:
        """Whether raw text of any shape holds a word that the teacher has blocked."""
        return self.blocked is not None and is_unsuitable(text, self.blocked)

    def is_classmate(self, word: str) -> bool:
        """Whether this plain word is a classmate's name, or its possessive, and no ordinary word."""
        stem = without_clitic(word)
        name = stem.replace("'", "").replace("-", "")
        on_roster = name in self.classmates or (name.endswith("s") and name[:-1] in self.classmates)
        return on_roster and stem not in dictionary().ordinary

    def bars(self, word: str) -> bool:
        """Whether this plain word, or a half of it, is a classmate's name that the teacher has not allowed."""
        if self.allow_classmates or self.allowed.find(word):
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
