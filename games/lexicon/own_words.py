"""A teacher's own lists of words. All the work is done when they are built, so that a verdict is a look-up."""

from collections.abc import Callable, Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.lexicon.datafiles import words_of as listed_in
from games.lexicon.dictionary import dictionary, with_s
from games.lexicon.forms import forms_of, lookalikes_of
from games.lexicon.lemmas import lemma_of, us_spelling
from games.lexicon.letters import squash, without_clitic
from games.lexicon.unsuitable import WordFilter, word_filter
from games.rules.text import plain, words_of

_SHORTEST_WITH_A_SLIP = 5
_SHORTEST_WITH_TWO_SLIPS = 8


class WordList:
    """Finds the entry of which a plain word is a form."""

    def __init__(self, entries: Sequence[str], forms: Callable[[str], Iterable[str]]) -> None:
        self.entries = tuple(entries)
        self._written = {plain(entry): entry for entry in entries}
        # An entry stands for itself, even where it is also a form of another.
        self._by_form = {form: entry for word, entry in self._written.items() for form in forms(word)} | self._written

    def find(self, word: str) -> str:
        if not self.entries:
            return ""
        return self._by_form.get(word) or self._by_form.get(without_clitic(word), "")

    def written(self, word: str) -> str:
        return self._written.get(word, "")

    def near(self, typed: str, shortest: int = _SHORTEST_WITH_A_SLIP) -> list[str]:
        """The plain entries that this may be a slip for. A short word is one slip from too many others."""
        if len(typed) < shortest or not self.entries:
            return []
        slips = 1 if len(typed) < _SHORTEST_WITH_TWO_SLIPS else 2
        found = process.extract(typed, list(self._written), scorer=OSA.distance, score_cutoff=slips)
        return [word for word, _, _ in found]


def blocked_filter(blocked: Sequence[str], allowed: Sequence[str]) -> WordFilter | None:
    """Our own filter's checks, on the teacher's words. An entry of either list outranks a form of the other's."""
    entries = {" ".join(words_of(entry)) for entry in blocked} - {""}
    if not entries:
        return None
    forms = {" ".join([*first, form]) for *first, last in map(str.split, entries) for form in lookalikes_of(last)}
    other_words = {with_s(form) for form in forms} & dictionary().ordinary - forms  # "princess" is not of "princes"
    other_words |= {form + "s" for form in forms} & dictionary().ordinary - forms
    spared = (other_words | set(map(squash, allowed))) - entries
    return WordFilter(forms, spared, names=[], roots=[], insults=set(listed_in("unsuitable_halves")))


def allowed_forms(word: str) -> set[str]:
    """Allowing an innocent word does not let in a rude one that looks like its form."""
    forms = forms_of(word)
    return forms if word_filter().blocks(word) else {form for form in forms if not word_filter().blocks(form)}


def target_forms(word: str) -> set[str]:
    """Also its lemma's forms that go on the same card: "erupted" gives away "erupt", but "went" not "go"."""
    relatives = {form for form in forms_of(lemma_of(word)) if form[0] == word[0]}
    return forms_of(word) | forms_of(us_spelling(word)) | relatives
