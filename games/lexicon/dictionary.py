"""Which words exist. Every word going in is plain: lower case, without accents."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

from games.lexicon import hunspell
from games.lexicon.datafiles import words_of
from games.lexicon.frequency import zipf_of
from games.lexicon.letters import without_clitic
from games.rules.text import plain

# Hunspell's list is full of abbreviations ("bk", "tn") that in a story are slips; the real short words are ours.
_WORDLIKE = re.compile(r"(?=.*[aeiouyA-Z])[A-Za-z']{3,}")
_ROMAN_NUMERAL = re.compile(r"c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_BRITISH_ENDING = re.compile(r"iz(?=(e[sdr]?|ers|ing|ations?|able)$)")


@dataclass(frozen=True, slots=True)
class Dictionary:
    spellings: Mapping[str, str]  # every word, to the way it is written: "paris" to "Paris"
    ordinary: frozenset[str]  # those that are not only names
    zipfs: Mapping[str, float]

    def knows(self, word: str) -> bool:
        if word in self.spellings:
            return True
        first, hyphen, second = word.partition("-")
        if hyphen:
            return self.knows(first) and self.knows(second)
        stem = word.removesuffix("'") if word.endswith("s'") else without_clitic(word)
        return stem in self.spellings and not word.endswith(("'re", "'m"))

    def written(self, word: str) -> str:
        """With the capitals and accents that the dictionary gives it, however it was typed."""
        return self.spellings.get(plain(word), word.lower())

    def zipf(self, word: str) -> float:
        return self.zipfs.get(word, 0.0)


@cache
def dictionary() -> Dictionary:
    forms = set(_written_forms())
    ordinary = {plain(form) for form in forms if form.islower() or form.partition("'")[0] == "I"}
    ordinary -= set(words_of("mostly_names"))
    spellings: dict[str, str] = {}
    for form in sorted(forms):  # capitals sort first, so "Ada" replaces "ADA", and "will" replaces "Will"
        word = plain(form)
        spellings[word] = form if word in ordinary or not form.islower() else form.capitalize()
    return Dictionary(spellings, frozenset(ordinary), zipf_of(spellings))


@cache
def doubtful_words() -> frozenset[str]:
    """Entries that are far likelier a child's slip for a common word: "wen", "thar"."""
    return frozenset(words_of("doubtful_words"))


def is_doubtful(text: str) -> bool:
    """A name that was given its capital is taken as meant."""
    word = plain(text)
    return word in doubtful_words() and (text.islower() or word in dictionary().ordinary)


@cache
def function_words() -> frozenset[str]:
    return frozenset(words_of("function_words"))


def american(word: str) -> str:
    spelling: str = BRITISH_ENGLISH_SPELLINGS.get(word, word)
    return spelling


def _written_forms() -> Iterator[str]:
    left_out = set(words_of("likely_slips"))
    for form in hunspell.every_form():
        if _WORDLIKE.fullmatch(form) and form.lower() not in left_out and not _ROMAN_NUMERAL.fullmatch(form):
            yield form
            if "iz" in form and len(form) > 7 and "size" not in form and "prize" not in form:
                yield _BRITISH_ENDING.sub("is", form)
    yield from (form for form in BRITISH_ENGLISH_SPELLINGS if form.isalpha())
    yield from words_of("extra_words")
    yield from words_of("first_names")
    for word in words_of("extra_nouns") + words_of("extra_verbs"):
        yield from (word, with_s(word))
    for stem in (verb.removesuffix("e") for verb in words_of("extra_verbs")):
        yield from (stem + "ed", stem + "ing")


def with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"
