"""The inflections of a plain word, whether or not the dictionary knows it."""

import re

from games.lexicon.dictionary import dictionary, with_s
from games.lexicon.lemmas import irregular_forms, lemma_of, stems_of

_DOUBLES = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")  # one syllable, as "hop"
_ENDINGS = ("s", "es", "ed", "ing", "er", "est")


def forms_of(word: str) -> set[str]:
    """The word and its rightly spelled forms: "hop" gives "hopped", but neither "hoped" nor "hoping"."""
    words = dictionary()
    if word in words.ordinary:
        regular = {form for form in _spellings(word) if form in words.ordinary and lemma_of(form) == word}
        return {word, *regular, *irregular_forms(word)}
    guessed = (with_s(word),) if word in words.spellings else (with_s(word), *_as_a_verb(word))
    return {word, *(form for form in guessed if form not in words.spellings or form == word + "s")}


def lookalikes_of(word: str) -> set[str]:
    """Its forms, those that have a meaning of their own ("killing"), and those that are misspelled ("stabing")."""
    known = dictionary().spellings
    return forms_of(word) | {form for form in _spellings(word) if form not in known or stems_of(form)[:1] == [word]}


def _spellings(word: str) -> set[str]:
    """Every way of adding an ending, right or wrong."""
    stems = {word, word.removesuffix("e"), word + word[-1]}
    if word.endswith("y"):
        stems.add(word[:-1] + "i")
    forms = {stem + ending for stem in stems for ending in _ENDINGS if ending != "s" or stem == word}
    return forms | {re.sub("man$", "men", word), re.sub("ie$", "ying", word), re.sub("fe?$", "ves", word)}


def _as_a_verb(word: str) -> tuple[str, str]:
    stem = word + word[-1] if _DOUBLES.fullmatch(word) else word.removesuffix("e")
    return re.sub("(?<=[^aeiou])y$", "i", stem) + "ed", stem + "ing"
