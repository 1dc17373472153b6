"""How likely it is that a child who typed one thing meant another. bench/lexicon/fit_spelling.py learns the weights."""

import numpy as np
from msgspec import Struct, json

from games.lexicon.channel import Channel, Floats
from games.lexicon.clues import EVERYDAY, close_clues, rough_clues
from games.lexicon.datafiles import DATA
from games.lexicon.shelf import Shelf
from games.lexicon.slips import Spelling

WEIGHTS_FILE = DATA / "spelling_weights.json"
LONGEST_SHORTLIST = 96
_SHORTEST_SHORTLIST = 16
_MOST_LETTERS = 560  # the shortlist times the attempt's length, which is what the time goes by
_WORTH_A_LOOK = 9.5  # rough log odds behind the leader
_PLAIN_SLIP, _CLOSE_RIVAL = 6.0, 6.5  # a leader with this rough score fits so well that only close rivals matter
# The sample lists each misspelling once, but a story is mostly everyday words, so they get this much more for a Zipf.
_RUNNING_TEXT = np.float32(0.4)


class Weights(Struct, frozen=True):
    letter_edits: dict[str, dict[str, float]]
    sound_edits: dict[str, dict[str, float]]
    by_ear_edits: dict[str, dict[str, float]]  # from a pronunciation to letters
    rough: list[float]  # one for each rough clue
    # A network of one hidden layer. Each unit has a weight for each close clue, then its bias, then its own weight.
    units: list[list[float]]


def shipped_weights() -> Weights:
    return json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)


class Likelihood:
    def __init__(self, weights: Weights) -> None:
        self.letters = Channel(weights.letter_edits)
        self.sounds = Channel(weights.sound_edits)
        self.by_ear = Channel(weights.by_ear_edits)
        self._rough = np.array(weights.rough, dtype=np.float32)
        self._weights = np.array([unit[:-2] for unit in weights.units], dtype=np.float32).T.copy()
        self._biases = np.array([unit[-2] for unit in weights.units], dtype=np.float32)
        self._shares = np.array([unit[-1] for unit in weights.units], dtype=np.float32)

    def shortlist(self, typed: Spelling, shelf: Shelf, count: int | None = None) -> Shelf:
        if len(shelf.words) <= LONGEST_SHORTLIST:
            return shelf
        # einsum, unlike a matrix product, never wakes a pool of threads.
        scores = np.einsum("c,cw->w", self._rough, rough_clues(typed, shelf))
        if count is None:
            best = scores.max()
            worth_a_look = np.count_nonzero(scores > best - (_CLOSE_RIVAL if best > _PLAIN_SLIP else _WORTH_A_LOOK))
            most = min(_MOST_LETTERS // len(typed.letters), LONGEST_SHORTLIST)
            count = max(min(int(worth_a_look), most), _SHORTEST_SHORTLIST)
        return shelf.only(np.sort(np.argpartition(-scores, count)[:count]).tolist())

    def scores(self, typed: Spelling, shelf: Shelf) -> Floats:
        """Log odds: a word that scores 1 more than another is e times as likely."""
        clues = close_clues(typed, shelf, self.letters, self.sounds, self.by_ear)
        # A product for each word is too small to wake a pool of threads, which one for them all would.
        hidden = (np.ascontiguousarray(clues.T)[:, None] @ self._weights)[:, 0] + self._biases
        scores: Floats = np.einsum("wu,u->w", np.maximum(hidden, 0), self._shares)
        everyday: Floats = np.maximum(shelf.traits[3] - EVERYDAY, 0)
        return scores + _RUNNING_TEXT * everyday
