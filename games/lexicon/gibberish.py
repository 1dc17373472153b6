"""Strings that could not be a word in anyone's story. Names and invented words must not end up here."""

import re

from rapidfuzz.distance import OSA

from games.lexicon.letters import squash, without_repeats

_VOWEL = re.compile(r"[aeiouy]")
_NOISE = re.compile(r"[bgp]r{2,}|s+h+|z{2,}|h?m{2,}|h+m+|p+[sf]+t*|h?s{3,}")
# Two-letter sounds count once, so that "lengths" and "Krzysztof" can be said.
_DIGRAPH = re.compile(r"t?ch|[sptgw]h|[scr]z|ck|ng")
_UNSAYABLE = re.compile(r"[^aeiouy]{6}|^[^aeiouy]{5}|[jqx][jqx]|q[^aeiouwrlyts]")
_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz")
_KEYBOARD_RUN = re.compile(
    "|".join(
        run
        for row in _KEYBOARD_ROWS
        for run in (row[start : start + 4] for start in range(len(row) - 3))
        if run not in {"erty", "wert", "rstu"}  # found in real words
    )
)


def is_gibberish(word: str, nearest_words: list[str]) -> bool:
    """Whether nobody could say the word, and it is no attempt at one of the nearest ("wnt" for "went")."""
    letters = squash(word)
    if len(letters) < 2:
        return True
    return _is_unsayable(letters) and not any(_is_attempt(letters, near) for near in nearest_words)


def _is_unsayable(letters: str) -> bool:
    if _NOISE.fullmatch(letters):
        return False
    if not _VOWEL.search(letters) or _KEYBOARD_RUN.search(letters):
        return True
    return bool(_UNSAYABLE.search(_DIGRAPH.sub("c", without_repeats(letters))))


def _is_attempt(letters: str, word: str) -> bool:
    same_consonants = without_repeats(_VOWEL.sub("", word)) == letters
    return same_consonants or OSA.distance(letters, word) <= (len(letters) + 1) // 4
