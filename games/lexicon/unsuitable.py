"""What must not reach another child. Every word going in is plain: lower case, without accents.

A dictionary word is unsuitable only if it is listed, so "class" and "Scunthorpe" are never taken apart.
Any other string is searched for disguises, roots and compounds.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

import pyobscenity

from games.lexicon.datafiles import phrases_of, words_of
from games.lexicon.dictionary import dictionary, function_words
from games.lexicon.letters import squash, without_clitic, without_repeats
from games.rules.text import plain

_MOST_CARDS = 6  # how far back a word or phrase can start
# Short words turn up inside misspellings ("assk", "spinnig"), so few of them count as part of a longer one.
_SHORTEST_SURE_MATCH = 5
_SHORT_HALVES = frozenset({"ass", "cum", "fag", "sex", "tit"})
_DIGITS_AS_LETTERS = str.maketrans("013457!", "oieasti")
_STRETCH = re.compile(r"(.)\1{2,}")
_RESPELLINGS = (("ph", "f"), ("ck", "k"), ("kk", "k"), ("cc", "k"), ("q", "k"), ("z", "s"), ("v", "u"))


class WordFilter:
    def __init__(self, entries: set[str], allowed: set[str], roots: list[str]) -> None:
        blocked = entries - allowed
        self._phrases = frozenset(entry for entry in blocked if " " in entry)
        self._allowed = frozenset(allowed)
        self._root = re.compile("|".join(roots))
        inflected = {form for entry in blocked for form in _inflections(squash(entry))}
        rooted = {word for word in dictionary().spellings if self._root.search(word)}
        self._words = frozenset(inflected | rooted) - allowed
        self._respelled = frozenset(map(_respell, self._words))
        self._unstretched = frozenset(map(without_repeats, self._words))

    def lists(self, word: str) -> bool:
        """The quick check, and all that a dictionary word needs."""
        return word in self._words or without_clitic(word) in self._words

    def blocks(self, word: str) -> bool:
        """The full check of one word, which may hold hyphens, apostrophes or digits."""
        if dictionary().knows(word):
            return self.blocks_known(word)
        parts = re.split(r"[-']", without_clitic(word))
        if len(parts) > 1 and any(map(self.blocks, parts)):
            return True
        return self._hides_one(squash(without_clitic(word).translate(_DIGITS_AS_LETTERS)))

    def blocks_known(self, word: str) -> bool:
        """The same for a word that the dictionary knows, by look-ups alone."""
        if "-" not in word:
            return self.lists(word)
        parts = word.split("-")
        return any(map(self.lists, parts)) or self.lists("".join(parts))

    def completes(self, before: Sequence[str], word: str) -> bool:
        """Whether this word ends an unsuitable word or phrase begun on the cards before it."""
        cards = [*before[1 - _MOST_CARDS :], word]
        return any(self._spell_one(cards[start:]) for start in range(len(cards) - 1))

    def _spell_one(self, cards: list[str]) -> bool:
        phrase = " ".join(cards)
        if phrase in self._phrases:
            return True
        joined = phrase.replace(" ", "").replace("-", "")
        if self.lists(joined):
            return phrase not in self._allowed and not _read_as_a_sentence(cards)
        root = self._root.match(joined)
        return root is not None and root.end() > len(cards[0]) and not dictionary().knows(cards[0])

    def _hides_one(self, letters: str) -> bool:
        if dictionary().knows(letters) or letters in self._allowed:
            return self.lists(letters)
        return (
            _respell(letters) in self._respelled
            or bool(_STRETCH.search(letters) and self._is_stretched(letters))
            or any(self._root.search(form) for form in (letters, without_repeats(letters)))
            or self._is_compound(letters)
            or _matches_a_pattern(letters)
        )

    def _is_stretched(self, letters: str) -> bool:
        shortened = (_STRETCH.sub(r"\1", letters), _STRETCH.sub(r"\1\1", letters))
        if any(map(self.lists, shortened)):
            return True
        return without_repeats(letters) in self._unstretched and not any(map(dictionary().knows, shortened))

    def _is_compound(self, letters: str) -> bool:
        halves = ((letters[:cut], letters[cut:]) for cut in range(3, len(letters) - 2))
        return any(
            (bad in _SHORT_HALVES or (len(bad) > 3 and bad in self._words))
            and (other in self._words or _is_everyday(other) or _is_long_word(other))
            for first, second in halves
            for bad, other in ((first, second), (second, first))
        )


@cache
def word_filter() -> WordFilter:
    entries = {*_glin_entries(), *phrases_of("unsuitable")}
    pyobscenity.check("warm up")  # it compiles its patterns on first use
    return WordFilter(entries, set(phrases_of("suitable")), words_of("unsuitable_roots"))


def is_unsuitable(text: str) -> bool:
    """The one check for raw text of any shape: "sh1t", "a$$", "f u c k". Use it on text that `as_word` refuses."""
    words = plain(text).replace("$", "s").replace("@", "a").split()
    return any(map(word_filter().blocks, [*words, "".join(words)]))


def _glin_entries() -> list[str]:
    listed = files("glin_profanity").joinpath("data/dictionaries/english.json").read_text(encoding="utf-8")
    return [entry for entry in json.loads(listed)["words"] if re.fullmatch(r"[a-z][a-z -]+", entry)]


def _inflections(word: str) -> Iterator[str]:
    """The word and its plural. Other endings are listed, as they make innocent words: "spicy", "cocked"."""
    yield word
    if len(word) > 2:
        yield word + "es" if word.endswith(("s", "x", "ch", "sh")) else word + "s"


def _matches_a_pattern(letters: str) -> bool:
    return any(
        match.match_length >= _SHORTEST_SURE_MATCH and "anal" not in match.matched_text  # "origanally"
        for match in pyobscenity.find_matches(letters)
    )


def _respell(word: str) -> str:
    for disguise, letters in _RESPELLINGS:
        word = word.replace(disguise, letters)
    return word


def _is_everyday(word: str) -> bool:
    return word in dictionary().ordinary and dictionary().zipf(word) >= 3.3


def _is_long_word(word: str) -> bool:
    return len(word) > 5 and word in dictionary().ordinary


def _read_as_a_sentence(cards: list[str]) -> bool:
    """Everyday words with a function word among them ("pen is") met by chance."""
    return all(map(_is_everyday, cards)) and not function_words().isdisjoint(cards)
