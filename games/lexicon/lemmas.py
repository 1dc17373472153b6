"""The lemma of a plain word: "run" of "ran", "running" and "runs"."""

import re
from collections.abc import Iterator
from functools import cache

from games.lexicon.ages import labelled_ages
from games.lexicon.datafiles import phrases_of
from games.lexicon.dictionary import american, dictionary, function_words
from games.lexicon.letters import without_clitic

UNLISTED_AGE = 15
_EVERY_CHILD_KNOWS = 5.4  # Zipf
_FIRST_WORDS_AGE = 5
_INFLECTED = re.compile(r"(.*[aeiouy].*?)(ing|ed|er|est)")
_ONE_SYLLABLE = re.compile(r"[^aeiouy]*eed")
_ISE = re.compile(r"(?<=...)is(?=(e[dr]?s?|ing|ations?|able)$)")
_ONE_VOWEL_ONE_CONSONANT = re.compile(r"(?:^|qu|[^aeiou])[aeiouy][^aeiouwxy]$")


def lemma_of(word: str) -> str:
    """Names, invented words and labelled words ("news", "ceiling") are their own lemmas."""
    if word in _irregular():
        return _irregular()[word]
    if (stem := without_clitic(word)) != word:
        return lemma_of(stem)
    if word not in dictionary().ordinary or word in function_words() or us_spelling(word) in labelled_ages():
        return word
    return next(map(lemma_of, stems_of(word)), word)


def stems_of(word: str) -> list[str]:
    """The ordinary words of which this one may be a regular form: "go" for "going", but not "see" for "seed"."""
    if _ONE_SYLLABLE.fullmatch(word):
        return []
    return [stem for stem in _stems(word) if stem in dictionary().ordinary and len(stem) > 1]


def irregular_forms(lemma: str) -> list[str]:
    return [form for form, its_lemma in _irregular().items() if its_lemma == lemma]


def age_of(word: str) -> int:
    """The labelled age of the word's lemma. The commonest words are in no list, and every child knows them."""
    if dictionary().zipf(word) >= _EVERY_CHILD_KNOWS:
        return _FIRST_WORDS_AGE
    return labelled_ages().get(us_spelling(lemma_of(word)), UNLISTED_AGE)


def us_spelling(word: str) -> str:
    """Also for the many "-ise" words that no table of British spellings lists."""
    with_z = _ISE.sub("iz", word) if "is" in word else word
    return american(with_z if with_z != word and with_z in dictionary().ordinary else word)


@cache
def _irregular() -> dict[str, str]:
    entries = (entry.split() for entry in phrases_of("irregular_forms"))
    return {form: lemma for lemma, *forms in entries for form in forms}


def _stems(word: str) -> Iterator[str]:
    """What the word could be a regular form of, likeliest first."""
    if word.endswith("s") and not word.endswith("ss"):
        yield from _singulars(word)
    elif word.endswith("men"):
        yield word.removesuffix("men") + "man"
    elif match := _INFLECTED.fullmatch(word):
        stem, ending = match.groups()
        # Only an adjective has both "-er" and "-est": "taller" is a form of "tall", but "baker" is not one of "bake".
        if ending in ("ing", "ed") or {stem + "er", stem + "est"} <= dictionary().ordinary:
            yield from _before_ending(stem)


def _singulars(word: str) -> list[str]:
    if word.endswith("ies"):
        return [word[:-1], word[:-3] + "y"] if len(word) < 5 else _commonest_first(word[:-1], word[:-3] + "y")
    if word.endswith(("sses", "xes", "ches", "shes")):
        return _commonest_first(word[:-1], word[:-2])
    return [word[:-1], word[:-2]] if word.endswith(("ses", "zes", "oes")) else [word[:-1]]


def _before_ending(stem: str) -> list[str]:
    if _ONE_VOWEL_ONE_CONSONANT.search(stem):
        return [stem + "e", stem]  # "hoping" is of "hope", since "hop" would double its last letter
    if stem.endswith("i"):
        return [stem + "e", stem[:-1] + "y", stem]
    if len(stem) > 3 and stem[-1] == stem[-2]:
        return [stem, stem[:-1], stem + "e"] if stem[-1] in "lsfzr" else [stem[:-1], stem, stem + "e"]
    if stem.endswith(("e", "u")) or len(stem) < 3:
        return [stem + "e", stem]
    return _commonest_first(stem, stem + "e")


def _commonest_first(*stems: str) -> list[str]:
    return sorted(stems, key=dictionary().zipf, reverse=True)
