"""Words laid out in columns, to be compared with a misspelling all at once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np
from jellyfish import metaphone

from games.lexicon.channel import Floats
from games.lexicon.dictionary import dictionary
from games.lexicon.overlap import Overlap
from games.lexicon.sounds import said_as, sounds_of


class Shelf(NamedTuple):
    words: Sequence[str]
    letters: Sequence[str]  # without apostrophes, which cost nothing to leave out
    sounds: Sequence[str]
    keys: Sequence[str]  # Metaphone's, which survive any choice of vowels
    traits: Floats  # five rows: the lengths of those three, Zipf frequency, and whether the word is only a name
    overlap: Overlap | None = None  # worth building for a long shelf that is kept

    @classmethod
    def of(cls, words: Sequence[str], zipf: float | None = None) -> Self:
        """With `zipf`, every word is taken for an ordinary one of that frequency."""
        known = dictionary()
        letters = [word.replace("'", "") for word in words]
        said = list(map(said_as, words))
        views = letters, sounds_of(said), list(map(metaphone, said))
        traits = [
            *(list(map(len, view)) for view in views),
            [zipf or known.zipfs.get(word, 0.0) for word in words],
            [not zipf and word not in known.ordinary for word in words],
        ]
        return cls(words, *views, np.array(traits, dtype=np.float32))

    def indexed(self) -> Self:
        return self._replace(overlap=Overlap(self.letters, self.sounds, self.keys))

    def only(self, places: Iterable[int]) -> "Shelf":
        places = list(places)
        words, letters, sounds, keys = ([column[place] for place in places] for column in self[:4])
        return Shelf(words, letters, sounds, keys, self.traits.take(places, axis=1))

    def beside(self, other: "Shelf") -> "Shelf":
        words, letters, sounds, keys = ([*ours, *theirs] for ours, theirs in zip(self[:4], other[:4], strict=True))
        return Shelf(words, letters, sounds, keys, np.hstack([self.traits, other.traits]))
