"""The words that a misspelling may have been meant for."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import Indel

from games.lexicon.dictionary import dictionary
from games.lexicon.slips import Spelling, slip_cost
from games.lexicon.sounds import sounds_of
from games.lexicon.unsuitable import word_filter

_RAREST_WORD = 1.8  # Zipf
_RAREST_NAME = 3.0
_SHORTLIST = 25
_LEAST_LIKENESS = 0.5
_FREQUENCY_WEIGHT = 0.38
_NAME_PENALTY = 0.5
_OTHER_START_COST = 0.4
_SAME_SOUND_BONUS = 0.3
_COMMONEST = 5.5  # Zipf; above it, "the" and "to" would outrank nearer words
_MIRRORED = {"b": "d", "d": "b"}
_SILENT_BEFORE = {"n": "k", "r": "w", "h": "w", "o": "h", "s": "p"}


class _Shelf:
    """The words with one first letter, shortest first, so that a search reads only those of a likely length."""

    def __init__(self, spellings: Iterable[Spelling]) -> None:
        self._spellings = sorted(spellings, key=lambda spelling: len(spelling.letters))
        self._letters = [spelling.letters for spelling in self._spellings]
        self._sounds = [spelling.sound for spelling in self._spellings]

    def nearest(self, typed: Spelling) -> set[Spelling]:
        length = len(typed.letters)
        start = bisect_left(self._letters, length - 2, key=len)
        stop = bisect_left(self._letters, length + 4 + length // 4, key=len)
        return {
            self._spellings[start + index]
            for query, choices in ((typed.letters, self._letters), (typed.sound, self._sounds))
            for _, _, index in process.extract(
                query,
                choices[start:stop],
                scorer=Indel.normalized_similarity,
                score_cutoff=_LEAST_LIKENESS,
                limit=_SHORTLIST,
            )
        }


class Suggester:
    def __init__(self, words: list[str]) -> None:
        self._priors = {word: _prior(word) for word in words}
        self._by_consonants: dict[str, list[Spelling]] = defaultdict(list)
        by_letter: dict[str, list[Spelling]] = defaultdict(list)
        for spelling in map(Spelling, words, sounds_of(words), map(metaphone, words)):
            self._by_consonants[spelling.consonants].append(spelling)
            by_letter[spelling.letters[0]].append(spelling)
        self._shelves = {letter: _Shelf(spellings) for letter, spellings in by_letter.items()}

    def ranked(self, word: str) -> list[str]:
        """Likeliest first. A few may start with another letter, as "knife" does for "nife"."""
        typed = Spelling.of(word)
        costs = {meant.letters: _cost(typed, meant) for meant in self._candidates(typed)}
        costs.update((meant, _OTHER_START_COST) for meant in _other_starts(word) if meant in self._priors)
        return sorted(costs, key=lambda meant: (costs[meant] - self._priors[meant], meant))

    def _candidates(self, typed: Spelling) -> set[Spelling]:
        letter = typed.letters[:1]
        found = self._shelves[letter].nearest(typed) if letter in self._shelves else set()
        for meant in self._by_consonants.get(typed.consonants, ())[:_SHORTLIST]:
            if meant.letters[0] == letter or meant.sound == typed.sound:
                found.add(meant)
        return found


@cache
def suggester() -> Suggester:
    # The dictionary's frequencies are in descending order, so every shortlist favours common words.
    return Suggester([word for word in dictionary().zipfs if _is_worth_offering(word)])


def _is_worth_offering(word: str) -> bool:
    words = dictionary()
    if word_filter().lists(word):
        return False
    if word in words.ordinary:
        return words.zipfs[word] >= _RAREST_WORD
    return words.zipfs[word] >= _RAREST_NAME and not words.spellings[word].isupper()


def _cost(typed: Spelling, meant: Spelling) -> float:
    return slip_cost(typed, meant) - (_SAME_SOUND_BONUS if typed.sound == meant.sound else 0)


def _prior(word: str) -> float:
    words = dictionary()
    return _FREQUENCY_WEIGHT * min(words.zipfs[word], _COMMONEST) - (0 if word in words.ordinary else _NAME_PENALTY)


def _other_starts(word: str) -> list[str]:
    """The word after the slips that change a first letter: a swap, a mirror image, a silent letter lost."""
    first, rest = word[:1], word[1:]
    swapped = rest[:1] + first + rest[1:]
    starts = [swapped, _MIRRORED.get(first, first) + rest, _SILENT_BEFORE.get(first, "") + word]
    return [start for start in starts if start[:1] != first]
