"""The cheapest way to turn words into what was typed, by edits of up to three letters whose costs were learned."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.lexicon.pronunciations import ROUGH_SOUND_OF

Floats = NDArray[np.float32]
Tenths = NDArray[np.int16]  # costs are learned to one decimal, and small integers are the quickest to add
Edits = Mapping[str, Mapping[str, float]]  # the meant piece, the piece typed for it, and minus the log of its chance

END = "$"  # closes every word, so that an edit can belong to endings alone
LONGEST_PIECE = 3
UNSEEN_EDIT = 10.0  # one letter added, lost or changed in a way that the sample never showed

_NEVER = 16_000  # in tenths; twice this still fits
_ALPHABET = ascii_lowercase + END + "".join(ROUGH_SOUND_OF)  # which holds the capitals of `sounds` too
_BASE = len(_ALPHABET) + 2  # digit 0 is nothing, and the last is any other character
_DIGITS = np.array([_ALPHABET.find(chr(byte)) % _BASE + (chr(byte) in _ALPHABET) for byte in range(128)])


class Channel:
    """A weighted edit distance, worked out for many words at once.

    The table holds what an edit costs beyond simply adding its typed letters, so in the search adding is free.
    """

    def __init__(self, edits: Edits) -> None:
        self._added = edits.get("", {})
        longer = [piece for piece in edits if len(piece) > 1]
        # A meant piece's column. Single letters come first; column 0 is any piece with no edits.
        self.columns = np.zeros(_BASE**LONGEST_PIECE, dtype=np.int16)
        self.columns[:_BASE] = range(_BASE)
        self.columns[list(map(_number, longer))] = range(_BASE, _BASE + len(longer))
        self.width = _BASE + len(longer)
        by_typed: dict[str, dict[int, float]] = defaultdict(dict)
        for meant in filter(None, edits):
            column = int(self.columns[_number(meant)])
            for typed, cost in edits[meant].items():
                by_typed[typed][column] = cost
        unseen = dict.fromkeys(range(1, _BASE), UNSEEN_EDIT)
        by_typed[""] = unseen | by_typed[""]
        for letter in _ALPHABET:
            by_typed[letter] = unseen | by_typed[letter] | {_number(letter): 0}
        self._by_typed = {typed: self._row(typed, costs) for typed, costs in by_typed.items()}
        self._other_letter = self._row("?", unseen)

    def costs(self, typed: str, words: Sequence[str]) -> Floats:
        costs: Floats = costs_of(Comparison(self, typed, words))[0]
        return costs

    def cost_of_adding(self, typed: str) -> float:
        return sum([self._added.get(letter, UNSEEN_EDIT) for letter in typed])

    def fill(self, table: Tenths, typed: str) -> None:
        """Writes the cost of each edit, by the typed piece's length, the meant piece, and where the typed one ends."""
        columns, costs = self._by_typed[""]
        table[0, columns] = costs[:, None]
        for length in range(1, LONGEST_PIECE + 1):
            by_stop, otherwise = table[length].T, self._other_letter if length == 1 else None
            for stop in range(length, len(typed) + 1):
                if known := self._by_typed.get(typed[stop - length : stop], otherwise):
                    by_stop[stop][known[0]] = known[1]

    def _row(self, typed: str, costs: Mapping[int, float]) -> tuple[NDArray[np.intp], Tenths]:
        added = self.cost_of_adding(typed)
        return np.array(list(costs)), np.array([round(10 * (cost - added)) for cost in costs.values()], np.int16)


class Comparison(NamedTuple):
    channel: Channel
    typed: str
    words: Sequence[str]


def costs_of(*comparisons: Comparison) -> Floats:
    """A row for each comparison, all of as many words. One search serves them all, as its time goes by its calls."""
    words = list(chain.from_iterable(each.words for each in comparisons))
    lengths = np.fromiter(map(len, words), np.intp) + len(END)
    pieces = _pieces(words, lengths).reshape(-1, LONGEST_PIECE, len(comparisons), len(comparisons[0].words))
    stops = max(LONGEST_PIECE, *(len(each.typed + END) + 1 for each in comparisons))
    table = np.full((LONGEST_PIECE + 1, sum(each.channel.width for each in comparisons), stops), _NEVER, np.int16)
    first = 0
    for at, (channel, typed, _) in enumerate(comparisons):
        channel.fill(table[:, first : first + channel.width], typed + END)
        pieces[:, :, at] = channel.columns.take(pieces[:, :, at]) + first
        first += channel.width
    found = _search(table.take(pieces.reshape(-1, LONGEST_PIECE, len(words)), axis=1))[lengths, np.arange(len(words))]
    added = [[round(10 * channel.cost_of_adding(typed + END))] for channel, typed, _ in comparisons]
    costs: Floats = np.maximum((found.reshape(len(comparisons), -1) + added) / 10, 0, dtype=np.float32)
    return costs


def _search(steps: Tenths) -> Tenths:
    """The least cost of all that was typed, for the first 0, 1, 2 and more letters of each word."""
    typed_lengths, longest, margin, count, stops = steps.shape
    # best[margin + i, w, j] is the cost of typing j letters for the first i of word w. Row 0 is only room to look back.
    best = np.full((margin + 1 + longest, count, stops), _NEVER, dtype=np.int16)
    best[margin] = 0
    # The same memory, seen from 0 to 3 typed letters back. Where that runs into the word before, the step is _NEVER.
    shape, strides = (typed_lengths, *best[1:].shape), (-best.itemsize, *best.strides)
    earlier = np.ndarray(shape, best.dtype, best, offset=best.strides[0], strides=strides)
    ways = np.empty((typed_lengths, margin, count, stops), dtype=np.int16)
    for i in range(longest):
        np.add(earlier[:, i : i + margin], steps[:, i], out=ways)
        np.minimum.accumulate(np.minimum.reduce(ways, axis=(0, 1)), axis=1, out=best[margin + 1 + i])
    return best[margin:, :, -1]


def _pieces(words: Sequence[str], lengths: NDArray[np.intp]) -> NDArray[np.intp]:
    """The numbers of the three pieces (longest first) that end at each letter of each word."""
    text = f"  {f'{END}  '.join(words)}{END}".encode("ascii", "replace")
    starts = np.cumsum(lengths + 2) - (lengths + 2)
    # A short word runs on into the next, which does no harm, as its cost is read at its own end.
    places = starts + np.arange(lengths.max() + 2)[:, None]
    digits = _DIGITS.take(np.frombuffer(text, dtype=np.uint8)).take(places, mode="clip")
    one = digits[2:]
    two = digits[1:-1] * _BASE + one
    return np.concatenate([digits[:-2] * _BASE**2 + two, two, one], axis=1)


def _number(piece: str) -> int:
    number = 0
    for letter in piece:
        number = number * _BASE + _ALPHABET.index(letter) + 1
    return number
