"""The spelling patterns that a word gives a chance at, and those that an attempt at it missed."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache

from rapidfuzz.distance import Levenshtein

from games.lexicon.datafiles import words_of
from games.lexicon.lemmas import stems_of
from games.rules.text import plain


class Pattern(StrEnum):
    """The most telling first. Records store the values."""

    B_AND_D = "b_and_d"
    LETTER_ORDER = "letter_order"
    APOSTROPHES = "apostrophes"
    IRREGULAR = "irregular"
    DOUBLING = "doubling"
    ED_AND_ING = "ed_and_ing"
    PLURALS = "plurals"
    SUFFIXES = "suffixes"
    SILENT_LETTERS = "silent_letters"
    SILENT_E = "silent_e"
    R_CONTROLLED = "r_controlled"
    VOWEL_TEAMS = "vowel_teams"
    DIGRAPHS = "digraphs"
    SOFT_C_AND_G = "soft_c_and_g"
    BLENDS = "blends"
    SINGLE_VOWELS = "single_vowels"

    @property
    def label(self) -> str:
        return _LABELS.get(self, self.replace("_", " "))


_LABELS = {
    Pattern.IRREGULAR: "irregular common words",
    Pattern.ED_AND_ING: "-ed and -ing",
    Pattern.PLURALS: "-s and -es",
    Pattern.R_CONTROLLED: "r-controlled vowels",
}
# A double consonant, or a single one where a child must choose: "hoping", "until".
_DOUBLING = re.compile(r"([b-df-hj-np-tvxz])\1|(?<=[aeiouy])(?:[bcdfglmnprstz](?=[aeiouy])|[flsz]$)")
# The letters of a word that each pattern governs are group 1. A letter belongs to the first pattern that claims it.
_PLACES = [
    (pattern, re.compile(place))
    for pattern, place in (
        (Pattern.APOSTROPHES, r"(')"),
        (Pattern.ED_AND_ING, r"(ied|ed|ing)$"),
        (Pattern.PLURALS, r"..(ies|ves|(?:(?<=[sxzo])|(?<=[cs]h))es|(?<![siu'])s)$"),
        (Pattern.SUFFIXES, r"[aeiouy].*?([ts]ion|cian|ture|ous|ful|less|ness|ment|[ai]ble|i?ly)(?=(?:ly|s)?$)"),
        (Pattern.SILENT_LETTERS, r"(^[kg](?=n)|^w(?=r)|(?<=m)b(?=s?$)|g(?=ns?$)|(?<=[ao])l(?=k)|(?<=s)t(?=le|en$))"),
        (Pattern.SILENT_LETTERS, r"((?<=[aeo][iu])gh(?=t)|(?<=^g)h)"),
        (Pattern.R_CONTROLLED, r"((?:[aeo]?[aeiou])r)(?![aeiouyr])"),
        (Pattern.R_CONTROLLED, r"(?<![aeiou])([aeiou]r)es?$"),
        (Pattern.VOWEL_TEAMS, r"(e?igh|[aeo]y|[aeo]w|a[iu]|e[aeiu]|ie|o[aeiou]|(?<![qg])u[ei])"),
        (Pattern.SILENT_E, r"[aeiouy][^aeiouy']{1,3}(e)(?=(?:s|ly|ful|less|ment)?$)"),
        (Pattern.DIGRAPHS, r"(tch|dg|[cstwp]h|ck|ng(?!e)|qu|(?<=u)gh)"),
        (Pattern.SOFT_C_AND_G, r"(c(?=[eiy])|(?<=[^g])g(?=[ey]))"),
        (Pattern.BLENDS, r"(s[cpt]r|spl|[bcfgps]l|[bcdfgpt]r|s[ckmnptw]|tw|n[dkt]|mp|l[dfkpt]|[cfp]t)"),
        (Pattern.SINGLE_VOWELS, r"([aeiou]|(?<=[^aeiou])y)"),
    )
]
_ENDINGS = (Pattern.ED_AND_ING, Pattern.PLURALS)
_LONG_BY_SILENT_E = re.compile(r"[aeiouy][^aeiouy]e")
_MIRROR = str.maketrans("d", "b")


def chances(word: str) -> list[Pattern]:
    """The patterns that someone writing this word could miss."""
    word = plain(word)
    found = set(_owners(word))
    for pattern, is_there in (
        (Pattern.B_AND_D, "b" in word or "d" in word),
        (Pattern.LETTER_ORDER, len(set(word)) > 1),
        (Pattern.IRREGULAR, word in _irregular_words()),
        (Pattern.DOUBLING, bool(_DOUBLING.search(word))),
    ):
        if is_there:
            found.add(pattern)
    return [pattern for pattern in Pattern if pattern in found]


def missed(typed: str, word: str) -> list[Pattern]:
    """The word's chances that this attempt missed. Some slips fit no pattern."""
    typed, word = plain(typed), plain(word)
    found = set(_misses(typed, word)) if typed != word else set()
    return [pattern for pattern in chances(word) if pattern in found]


def _misses(typed: str, word: str) -> Iterator[Pattern | None]:
    if typed.translate(_MIRROR) == word.translate(_MIRROR):
        yield Pattern.B_AND_D
    elif typed.replace("'", "") == word.replace("'", ""):
        yield Pattern.APOSTROPHES
    elif sorted(typed) == sorted(word):
        yield Pattern.LETTER_ORDER
    elif word in _irregular_words():  # its letters follow no rule, so no rule was missed
        yield Pattern.IRREGULAR
    else:
        owners = _owners(word)
        for edit in Levenshtein.editops(word, typed):
            kind, place, typed_place = edit.tag, edit.src_pos, edit.dest_pos
            if kind == "insert":
                yield from _after_adding(typed, typed_place, word, place)
            elif kind == "delete" and _is_doubled(word, place):
                yield from (Pattern.DOUBLING, _ending_at(word, place + 1), _ending_at(word, place + 2))
            elif _is_doubled(word, place) and word[place] in typed[max(typed_place - 1, 0) : typed_place + 2]:
                yield Pattern.DOUBLING  # "hamur" lines its u up with the second m
            elif kind == "replace" and {word[place], typed[typed_place]} == {"b", "d"}:
                yield Pattern.B_AND_D
            else:
                yield owners[place]


def _after_adding(typed: str, typed_place: int, word: str, place: int) -> Iterator[Pattern | None]:
    """An added letter spoils the pattern that it lands in, or the vowel that it joins."""
    owners = [None, *_owners(word), None]
    before, after = owners[place : place + 2]
    if _is_doubled(typed, typed_place):
        yield from (Pattern.DOUBLING, _ending_at(word, place), _ending_at(word, place + 1))
    elif before == after or after in _ENDINGS:
        yield after
    elif typed[typed_place] in "aeiouy":
        yield from {before, after} & {Pattern.VOWEL_TEAMS, Pattern.SILENT_E, Pattern.R_CONTROLLED}


def _is_doubled(word: str, place: int) -> bool:
    return word[place] not in "aeiouy" and word[place] * 2 in word[max(place - 1, 0) : place + 2]


def _ending_at(word: str, place: int) -> Pattern | None:
    """Doubling just before -ed or -ing is part of adding the ending."""
    return Pattern.ED_AND_ING if word[place:] in ("ed", "ing") and stems_of(word) else None


def _owners(word: str) -> list[Pattern | None]:
    """The pattern that governs each letter."""
    owners: list[Pattern | None] = [None] * len(word)
    for pattern, places in _PLACES:
        if pattern in _ENDINGS and not stems_of(word):  # "sing" and "bed" have no ending
            continue
        for start, stop in (match.span(1) for match in places.finditer(word)):
            if not any(owners[start:stop]):
                owners[start:stop] = [pattern] * (stop - start)
    for match in _LONG_BY_SILENT_E.finditer(word):
        if owners[match.end() - 1] == Pattern.SILENT_E and owners[match.start()] == Pattern.SINGLE_VOWELS:
            owners[match.start()] = Pattern.SILENT_E
    return owners


@cache
def _irregular_words() -> frozenset[str]:
    return frozenset(words_of("irregular_words"))
