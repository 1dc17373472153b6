"""Finds a celebrity by any form of their name, rightly spelled or not."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from games.lexicon.dictionary import dictionary
from games.lexicon.letters import squash
from games.lexicon.name_parts import Celebrity, first_and_last, last_name, without_titles, words_in
from games.lexicon.slips import Spelling, allowance, is_reversal, slip_cost
from games.lexicon.sounds import sounds_of

_SHORTLIST = 4
_LEAST_LIKENESS = 0.68
_SHORTEST_TO_MISSPELL = 4
# Shares of a word's usual allowance. A lone name has no second word to confirm it.
_SHARE_BESIDE_ANOTHER = 1.0
_SHARE_ALONE = 0.8
_LONGEST_ALLOWED_FOR = 8  # letters; beyond it the allowance would swallow a whole different first name


class Form(NamedTuple):
    text: str
    celebrity: str


class NameIndex:
    """A form that several people share goes to one who is listed under it, and else to the first in the list."""

    def __init__(self, celebrities: Sequence[Celebrity], first_names: Container[str] = ()) -> None:
        self._forms: dict[str, Form] = {}
        for celebrity in celebrities:
            for text in (celebrity.name, *celebrity.other_forms):
                self._forms.setdefault(squash(text), Form(text, celebrity.name))
        for celebrity in celebrities:
            for text in _shorter_forms(celebrity):
                if squash(text) not in first_names:
                    self._forms.setdefault(squash(text), Form(text, celebrity.name))
        self._keys = [key for key in self._forms if len(key) >= _SHORTEST_TO_MISSPELL]
        self._sounds = sounds_of(self._keys)

    def exact(self, text: str) -> Form | None:
        return self._forms.get(squash(text))

    def misspelled(self, words: list[str]) -> Form | None:
        """The nearest form that these words can be a child's spelling of."""
        if not self._keys:
            return None
        parts = [squash(word) for word in words]
        typed = Spelling.of("".join(parts))
        fits = [key for key in self._shortlist(typed) if _is_spelling_of(parts, self._forms[key].text)]
        return self._forms[min(fits, key=lambda key: slip_cost(typed, Spelling.of(key)))] if fits else None

    def _shortlist(self, typed: Spelling) -> list[str]:
        found = {
            index
            for query, choices in ((typed.letters, self._keys), (typed.sound, self._sounds))
            for _, _, index in process.extract(
                query,
                choices,
                scorer=Indel.normalized_similarity,
                score_cutoff=_LEAST_LIKENESS,
                limit=_SHORTLIST,
            )
        }
        return [self._keys[index] for index in sorted(found)]


def _shorter_forms(celebrity: Celebrity) -> Iterator[str]:
    words = without_titles(words_in(celebrity.name))
    if celebrity.has_last_name and words:
        for form in (words, first_and_last(words), last_name(words), words[-1:]):
            if len(squash("".join(form))) > 1:
                yield " ".join(form)


def _is_spelling_of(typed: list[str], form: str) -> bool:
    listed = [squash(word) for word in words_in(form.replace("-", " "))]
    if len(typed) != len(listed):  # spaces in other places: "Sponge Bob Square Pance"
        return _passes_for("".join(typed), "".join(listed), _SHARE_ALONE)
    share = _SHARE_ALONE if len(typed) == 1 else _SHARE_BESIDE_ANOTHER
    return all(_passes_for(one, other, share) for one, other in zip(typed, listed, strict=True))


def _passes_for(typed: str, listed: str, share: float) -> bool:
    if typed == listed:
        return True
    attempt, right = Spelling.of(typed), Spelling.of(listed)
    if typed in dictionary().spellings:
        # A real word or name is someone else ("Tom Banks") unless it is said the same way ("Tailor Swift").
        return attempt.sound == right.sound
    if is_reversal(typed, listed) or OSA.distance(typed, listed) <= min(2, share * len(listed) // 4):
        return True
    return slip_cost(attempt, right) <= share * allowance(listed[:_LONGEST_ALLOWED_FOR])
