"""What a misspelling shares with each of thousands of words, in a few array operations."""

from collections.abc import Sequence
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from games.lexicon.channel import Floats

LONGEST_START = 4
_LONGEST_WORD = 32  # a bit for each letter


class Overlap:
    """Gives the figures of RapidFuzz's `LCSseq` and `Prefix` without reading every word again."""

    def __init__(self, *views: Sequence[str]) -> None:
        """Each view spells the same words in its own way."""
        places = [_places(view) for view in views]
        keys = [(view, letter) for view, letters in enumerate(places) for letter in letters]
        self._rows = {key: row for row, key in enumerate(keys, start=1)}  # row 0 is a letter that no word has
        self._places = np.array([np.zeros(len(views[0]), np.uint32), *(places[view][letter] for view, letter in keys)])

    def shared(self, typed: Sequence[str]) -> Floats:
        """For each view, the length of the longest common subsequence, by Hyyrö's bit-parallel method."""
        rows = [[self._rows.get(key, 0) for key in enumerate(letters)] for letters in zip_longest(*typed)]
        unmatched = np.full((len(typed), self._places.shape[1]), 2**_LONGEST_WORD - 1, dtype=np.uint32)
        for places in self._places.take(rows, axis=0):
            places &= unmatched
            unmatched = (unmatched + places) | (unmatched - places)
        return np.bitwise_count(~unmatched).astype(np.float32)

    def start(self, letters: str) -> Floats:
        """How many first letters are the same in the first view, up to `LONGEST_START`."""
        in_place = np.zeros(self._places.shape[1], dtype=np.uint32)
        for place, letter in enumerate(letters[:LONGEST_START]):
            in_place |= self._places[self._rows.get((0, letter), 0)] & (1 << place)
        unbroken: NDArray[np.uint8] = np.bitwise_count(in_place & ~(in_place + 1))
        return unbroken.astype(np.float32)


def _places(words: Sequence[str]) -> dict[str, NDArray[np.uint32]]:
    """For a letter, a number for each word whose bits say where the word has it."""
    codes = np.array(words, dtype=f"S{_LONGEST_WORD}").view(np.uint8)
    return {letter: np.packbits(codes == ord(letter), bitorder="little").view("<u4") for letter in set("".join(words))}
