"""The cheapest way to turn words into what was typed, by edits of up to three letters whose costs were learned."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from string import ascii_lowercase

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from games.lexicon.pronunciations import ROUGH_SOUND_OF

Floats = NDArray[np.float32]
Edits = Mapping[str, Mapping[str, float]]  # the meant piece, the piece typed for it, and minus the log of its chance

END = "$"  # closes every word, so that an edit can belong to endings alone
LONGEST_PIECE = 3
UNSEEN_EDIT = 10.0  # one letter added, lost or changed in a way that the sample never showed

_ALPHABET = ascii_lowercase + END + "".join(ROUGH_SOUND_OF)  # which holds the capitals of `sounds` too
_BASE = len(_ALPHABET) + 2  # digit 0 is nothing, and the last is any other character
_DIGITS = np.array([_ALPHABET.find(chr(byte)) % _BASE + (chr(byte) in _ALPHABET) for byte in range(128)])


class Channel:
    """A weighted edit distance, worked out for many words at once."""

    def __init__(self, edits: Edits) -> None:
        self._added = edits.get("", {})
        longer = [piece for piece in edits if len(piece) > 1]
        # A piece's column in the table of costs. Single letters come first; column 0 is any piece with no edits.
        self._columns = np.zeros(_BASE**LONGEST_PIECE, dtype=np.int16)
        self._columns[:_BASE] = range(_BASE)
        self._columns[list(map(_number, longer))] = range(_BASE, _BASE + len(longer))
        self._width = _BASE + len(longer)
        by_typed: dict[str, dict[int, float]] = defaultdict(dict)
        for meant in filter(None, edits):
            column = int(self._columns[_number(meant)])
            for typed, cost in edits[meant].items():
                by_typed[typed][column] = cost
        for letter in _ALPHABET:
            by_typed[letter][_number(letter)] = 0
        self._by_typed = {
            typed: (np.array(list(costs)), np.array(list(costs.values()), dtype=np.float32))
            for typed, costs in by_typed.items()
        }

    def costs(self, typed: str, words: Sequence[str]) -> Floats:
        typed += END
        lengths = np.array([len(word) + len(END) for word in words])
        steps = self._table(typed).take(self._pieces(words, lengths.max()), axis=2)
        added = np.cumsum([0, *(self._added.get(letter, UNSEEN_EDIT) for letter in typed)], dtype=np.float32)[:, None]
        # best[i, j, w] is the cost of typing j letters for the first i of word w, after a margin on both axes.
        margin = LONGEST_PIECE
        best = np.full((margin + lengths.max(), margin + len(added), len(words)), np.inf, dtype=np.float32)
        best[margin - 1, margin:] = added
        earlier = sliding_window_view(best, len(added), axis=1).transpose(1, 3, 0, 2)
        for i in range(lengths.max()):
            row = (earlier[:, :, i : i + margin] + steps[:, :, i]).min(axis=0).min(axis=1)
            best[margin + i, margin:] = np.minimum.accumulate(row - added) + added
        found: Floats = best[margin - 1 + lengths, -1, np.arange(len(words))]
        return np.maximum(found, 0)

    def _table(self, typed: str) -> Floats:
        """The cost of each typed piece, by its length (longest first) and its end, for each meant piece."""
        table = np.full((LONGEST_PIECE + 1, len(typed) + 1, self._width), np.inf, dtype=np.float32)
        table[-2:, :, 1:_BASE] = UNSEEN_EDIT
        for stop in range(len(typed) + 1):
            for length in range(min(stop, LONGEST_PIECE) + 1):
                if known := self._by_typed.get(typed[stop - length : stop]):
                    table[LONGEST_PIECE - length, stop][known[0]] = known[1]
        return table

    def _pieces(self, words: Sequence[str], longest: int) -> NDArray[np.int16]:
        """The columns of the three pieces (longest first) that end at each letter of each word."""
        text = "".join(f"  {word}{END}".ljust(longest + 2) for word in words).encode("ascii", "replace")
        digits = _DIGITS[np.frombuffer(text, dtype=np.uint8)].reshape(len(words), -1).T
        one = digits[2:]
        two = digits[1:-1] * _BASE + one
        return self._columns.take(np.stack([digits[:-2] * _BASE**2 + two, two, one], axis=1))


def _number(piece: str) -> int:
    number = 0
    for letter in piece:
        number = number * _BASE + _ALPHABET.index(letter) + 1
    return number
