"""The words that a misspelling may have been meant for."""

from collections import defaultdict
from functools import cache

from games.lexicon.ages import labelled_ages
from games.lexicon.dictionary import dictionary, doubtful_words
from games.lexicon.likelihood import Likelihood, shipped_weights
from games.lexicon.pronunciations import listed_pronunciations
from games.lexicon.shelf import Shelf
from games.lexicon.slips import Spelling
from games.lexicon.unsuitable import word_filter

_RAREST_WORD = 1.5  # Zipf
_RAREST_NAME = 2.6
LONGEST_ATTEMPT = 30
_MISTAKEN = {"b": "d", "d": "b", "c": "k", "k": "c", "g": "j", "j": "g", "s": "c"}
_SILENT_BEFORE = {"n": "k", "r": "w", "h": "w", "o": "h", "s": "p"}


class Suggester:
    def __init__(self, likelihood: Likelihood) -> None:
        self.likelihood = likelihood
        self._by_sound = {
            sound: word
            for shelf in shelves().values()
            for sound, word in zip(reversed(shelf.sounds), reversed(shelf.words), strict=True)
            if word[0] != sound[:1]
        }

    def scores(self, word: str, also: Shelf | None = None, count: int | None = None) -> dict[str, float]:
        """Log odds for each likely word. A few may start with another letter, as "knife" does for "nife"."""
        if len(word) > LONGEST_ATTEMPT or word[:1] not in shelves():
            return {}
        typed = Spelling.of(word.replace("'", ""))
        shelf = self.likelihood.shortlist(typed, shelves()[word[0]], count)
        if others := self._other_starts(typed):
            shelf = shelf.beside(Shelf.of(others))
        if also:
            shelf = shelf.beside(also)
        return dict(zip(shelf.words, self.likelihood.scores(typed, shelf).tolist(), strict=True))

    def ranked(self, word: str) -> list[str]:
        """Other words than this one, likeliest first."""
        scores = self.scores(word)
        scores.pop(word, None)
        return sorted(scores, key=scores.__getitem__, reverse=True)

    def _other_starts(self, typed: Spelling) -> list[str]:
        """After the slips that change a first letter: a swap, a mirror image, a silent letter, the same sound."""
        first, rest = typed.letters[:1], typed.letters[1:]
        starts = [
            rest[:1] + first + rest[1:],
            _MISTAKEN.get(first, first) + rest,
            _SILENT_BEFORE.get(first, "") + typed.letters,
            self._by_sound.get(typed.sound, ""),
        ]
        return [start for start in starts if start[:1] != first and _is_worth_offering(start)]


@cache
def suggester() -> Suggester:
    labelled_ages()  # read now, so that the first suggestion does not wait
    doubtful_words()
    listed_pronunciations()
    return Suggester(Likelihood(shipped_weights()))


@cache
def shelves() -> dict[str, Shelf]:
    """Every word that may be offered, by first letter, commonest first."""
    by_letter = defaultdict(list)
    for word in filter(_is_worth_offering, dictionary().zipfs):
        by_letter[word[0]].append(word)
    return {letter: Shelf.of(words).indexed() for letter, words in by_letter.items()}


def _is_worth_offering(word: str) -> bool:
    words = dictionary()
    if word in words.ordinary:
        likely = words.zipf(word) >= _RAREST_WORD
    else:
        likely = words.zipf(word) >= _RAREST_NAME and not words.spellings[word].isupper()
    return likely and not word_filter().lists(word)
