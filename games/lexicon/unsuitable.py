"""What must not reach another child. Every word going in is plain: lower case, without accents.

A dictionary word is never taken apart, so "class" and "Scunthorpe" pass. Any other string is blocked for sure if it is
listed or holds a root; if it only resembles a listed word, it is blocked unless it is one slip from a common word.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache

from games.lexicon.datafiles import packaged, phrases_of, words_of
from games.lexicon.dictionary import dictionary, function_words
from games.lexicon.disguises import MASK, by_sound, common_words_near, consonants, latin, less_one_vowel, readings
from games.lexicon.letters import endings_of, squash, without_clitic, without_repeats
from games.rules.text import LONGEST_NAME

_MOST_CARDS = 6  # how far back a word or phrase can start
_LONG = 7
_EVERYDAY = 3.3  # Zipf
# Short words turn up inside misspellings ("assk", "spinnig"), so few of them count as part of a longer one.
_SHORT_HALVES = frozenset({"ass", "azz", "cum", "fag", "sex", "tit"})
_NEVER_HALVES = frozenset({"anal", "damn", "mong", "peen", "perv", "poon", "shat", "spic", "spik", "tard"})
_TARD = frozenset({"tard", "tards"})
_STRETCH = re.compile(r"(.)\1{2,}")
_ENDING = re.compile(r"(?=(e?[sz]|ed|er[sz]?|ing?|ings|y|ies?|ier|iest|ish|i?ness|less)$)")
_NOTHING = "(?!)"  # an empty pattern would match everything


class WordFilter:
    def __init__(
        self, entries: set[str], allowed: set[str], names: list[str], roots: list[str], insults: set[str]
    ) -> None:
        blocked = entries - allowed
        allowed = allowed | {form for entry in allowed if " " in entry for form in _with_plural(entry)}
        self._allowed = frozenset(allowed)
        self._names = frozenset(names)
        self._any_name = re.compile(rf"\b(?:{'|'.join(names) or _NOTHING})\b")
        self._insults = frozenset(insults)
        self._root = re.compile("|".join(roots) or _NOTHING)
        self._phrases = frozenset(form for entry in blocked if " " in entry for form in _with_plural(entry)) - allowed
        singular = {squash(entry) for entry in blocked} - allowed
        self._words = frozenset(form for word in singular for form in _with_plural(word)) - allowed
        self._sounds = frozenset(form for sound in map(by_sound, singular) for form in (sound, sound + "s"))
        self._skeletons = frozenset(map(consonants, self._words))
        self._unstretched = frozenset(map(without_repeats, self._words))
        self._long = frozenset(word for word in self._words if len(word) >= _LONG)
        self._clipped = frozenset(form for word in self._long for form in less_one_vowel(word))
        self._halves = self._words | self._insults | _SHORT_HALVES | _TARD  # every compound has one of these
        self._endings = endings_of(self._words | self._phrases)
        self._one_a_line = "\n".join(self._words)

    def lists(self, word: str) -> bool:
        """A look-up alone. Every dictionary word that is blocked is listed."""
        return word in self._words or without_clitic(word) in self._words

    def blocks(self, word: str) -> bool:
        """The full check of one word, which may hold hyphens, apostrophes, digits or symbols."""
        return any(map(self._blocks_reading, readings(word)))

    def blocks_known(self, word: str) -> bool:
        """The quick check of a word that the dictionary knows."""
        if "-" not in word:
            return self._is_plainly_bad(without_clitic(word))
        parts = without_clitic(word).split("-")
        return word not in self._allowed and (any(map(self._is_plainly_bad, parts)) or self.lists("".join(parts)))

    def completes(self, before: Sequence[str], word: str) -> bool:
        """Whether this word ends an unsuitable word or phrase begun on the cards before it."""
        cards = [*before[1 - _MOST_CARDS :], word]
        # If nothing listed ends so, only a root is left to find, and none starts on a known word.
        is_harmless = word not in self._endings and word.isalpha() and "'" not in "".join(cards)
        known = dictionary().spellings
        for start in range(len(cards) - 1):
            if not (is_harmless and cards[start] in known) and self._spell_one(cards[start:]):
                return True
        return False

    def excuses(self, before: Sequence[str], word: str) -> bool:
        """Whether the word ends a name that makes it innocent: "Moby Dick"."""
        return bool(before) and f"{before[-1]} {without_clitic(word)}" in self._names

    def without_names(self, text: str) -> str:
        return self._any_name.sub(",", text)

    def _spell_one(self, cards: list[str]) -> bool:
        phrase = " ".join(cards)
        if phrase in self._phrases:
            return True
        joined = phrase.replace(" ", "").replace("-", "")
        if self.lists(joined):
            return phrase not in self._allowed and not _read_as_a_sentence(cards)
        if dictionary().knows(cards[0]):
            return False
        root = self._root.match(joined)
        return root is not None and root.end() > len(joined) - len(cards[-1]) and joined not in self._allowed

    def _blocks_reading(self, word: str) -> bool:
        if MASK in word:
            return self._is_masked(word)
        if dictionary().knows(word):
            return self.blocks_known(word)
        parts = re.split(r"[-']+", without_clitic(word))
        if len(parts) > 1 and word not in self._allowed and any(map(self._hides_one, parts)):
            return True
        return self._hides_one("".join(parts))

    def _is_plainly_bad(self, letters: str) -> bool:
        return letters in self._words or (letters not in self._allowed and self._root.search(letters) is not None)

    def _hides_one(self, letters: str) -> bool:
        if self._is_plainly_bad(letters):
            return True
        if len(letters) < 3 or letters in self._allowed or dictionary().knows(letters):
            return False
        if _STRETCH.search(letters) and self._is_stretched(letters):
            return True
        return self._resembles_one(letters) and all(map(self.lists, common_words_near(letters)))

    def _resembles_one(self, letters: str) -> bool:
        return (
            self._is_respelled(letters)
            or (len(letters) > 3 and letters in self._skeletons)
            or any(self._root.search(form) for form in (without_repeats(letters), by_sound(letters)))
            or any(map(self._is_half, _stems(letters)))
            or any(map(self._is_compound, (letters, *_stems(letters))))
            or self._holds_a_long_one(letters)
        )

    def _holds_a_long_one(self, letters: str) -> bool:
        """A long word does not turn up by chance, inside another or with a vowel left out."""
        ends = range(_LONG, len(letters) + 1)
        runs = (letters[start:end] for end in ends for start in range(end - _LONG + 1))
        return letters in self._clipped or not self._long.isdisjoint(runs)

    def _is_respelled(self, letters: str) -> bool:
        return len(letters) > 3 and by_sound(letters) in self._sounds

    def _is_stretched(self, letters: str) -> bool:
        shortened = (_STRETCH.sub(r"\1", letters), _STRETCH.sub(r"\1\1", letters))
        if any(map(self._is_plainly_bad, shortened)):
            return True
        if any(map(dictionary().knows, shortened)):
            return False
        return without_repeats(letters) in self._unstretched or any(map(self._hides_one, shortened))

    def _is_masked(self, word: str) -> bool:
        """Whether "f**k" fits a listed word, or "f*ckwit" holds a root."""
        if word.startswith(MASK) and word.count(MASK) > 1:
            return False
        fits = re.search(f"^{'.'.join(map(re.escape, word.split(MASK)))}$", self._one_a_line, re.MULTILINE)
        return fits is not None or any(self._root.search(word.replace(MASK, vowel)) for vowel in "aeiou")

    def _is_half(self, letters: str) -> bool:
        return letters in _SHORT_HALVES or (
            len(letters) > 3 and letters in self._words and letters not in _NEVER_HALVES
        )

    def _is_compound(self, letters: str) -> bool:
        halves = [(letters[:cut], letters[cut:]) for cut in range(2, len(letters) - 1)]
        return any(
            self._go_together(first, second)
            or self._go_together(second, first)
            or (second in _TARD and _can_be_a_half(first))
            for first, second in halves
            if first in self._halves or second in self._halves
        )

    def _go_together(self, bad: str, other: str) -> bool:
        """A listed word goes with any common word; a short or respelled one, only with an insult's other half."""
        if other in self._insults or other in self._words:
            return bad in self._words or self._is_respelled(bad)
        return self._is_half(bad) and _can_be_a_half(other)


@cache
def word_filter() -> WordFilter:
    entries = {*_glin_entries(), *phrases_of("unsuitable")}
    allowed, names = set(phrases_of("suitable")), phrases_of("suitable_names")
    return WordFilter(entries, allowed, names, words_of("unsuitable_roots"), set(words_of("unsuitable_halves")))


def is_unsuitable(text: str, own_filter: WordFilter | None = None) -> bool:
    """The one check for raw text of any shape: "sh1t", "a$$", "f u c k". Use it on text that `as_word` refuses."""
    if len(text) > LONGEST_NAME:
        return False  # it is refused for its length, unread
    found = own_filter or word_filter()
    pieces = found.without_names(latin(text)).split()
    bare = [re.sub("[^a-z'-]", "", piece) for piece in pieces]
    spaced_out = ["".join(pieces)] if not all(len(word) > 1 and dictionary().knows(word) for word in bare) else []
    if any(map(found.blocks, {*pieces, *spaced_out})):
        return True
    return any(found.completes(bare[:index], word) for index, word in enumerate(bare))


def _glin_entries() -> list[str]:
    listed = packaged("glin_profanity", "data/dictionaries/english.json").read_bytes()
    return [entry for entry in json.loads(listed)["words"] if re.fullmatch(r"[a-z][a-z -]+", entry)]


def _with_plural(word: str) -> Iterator[str]:
    """Other endings are not implied, as they make innocent words: "spicy", "cocked"."""
    yield word
    if len(word) > 2:
        yield word + "es" if word.endswith(("s", "x", "z", "ch", "sh")) else word + "s"


def _stems(letters: str) -> Iterator[str]:
    for ending in _ENDING.finditer(letters, 3):
        stem = letters[: ending.start()]
        yield stem
        if stem[-1] == stem[-2]:
            yield stem[:-1]


def _is_everyday(word: str) -> bool:
    return word in dictionary().ordinary and dictionary().zipf(word) >= _EVERYDAY


def _can_be_a_half(word: str) -> bool:
    return (len(word) > 2 and _is_everyday(word)) or (len(word) > 4 and word in dictionary().ordinary)


def _read_as_a_sentence(cards: list[str]) -> bool:
    """Ordinary words with a function word among them ("pen is") met by chance."""
    return all(map(_is_everyday, cards)) and not function_words().isdisjoint(cards)
