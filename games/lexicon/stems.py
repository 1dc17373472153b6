"""Takes the regular endings off a word."""

import re

from games.lexicon.ages import labelled_ages
from games.lexicon.dictionary import american, dictionary

UNLISTED_AGE = 15
_EVERY_CHILD_KNOWS = 5.4  # Zipf
_FIRST_WORDS_AGE = 5
_ONE_SYLLABLE = re.compile(r"[^aeiouy]*(ing|e?ed)")
_ENDINGS = (("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""))


def stems_of(word: str) -> list[str]:
    """The ordinary words of which this one may be a plural or a tense: "go" for "going", but not "the" for "thing"."""
    if _ONE_SYLLABLE.fullmatch(word):
        return []
    stems = [word.removesuffix(ending) + restored for ending, restored in _ENDINGS if word.endswith(ending)]
    stems += [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return [stem for stem in stems if stem in dictionary().ordinary and (len(stem) > 2 or stem in ("go", "do", "be"))]


def age_of(word: str) -> int:
    """When children learn the word or its stem. The lists hold lemmas, so "said" and "was" go by their frequency."""
    if dictionary().zipf(word) >= _EVERY_CHILD_KNOWS:
        return _FIRST_WORDS_AGE
    ages = labelled_ages()
    return min(ages.get(american(form), UNLISTED_AGE) for form in (word, *stems_of(word)))
