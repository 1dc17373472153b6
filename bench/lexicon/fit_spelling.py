"""Learns games/lexicon/data/spelling_weights.json: python -m bench.lexicon.fit_spelling FILE"""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np

from bench.lexicon.learn_edits import Edits, learn_edits
from bench.lexicon.learn_weights import Choices, committee, linear
from bench.lexicon.misspellings import Miss, at_most, fold_of, read_misses
from games.lexicon.channel import Floats
from games.lexicon.clues import close_clues, rough_clues
from games.lexicon.dictionary import dictionary
from games.lexicon.likelihood import LONGEST_SHORTLIST, WEIGHTS_FILE, Likelihood, Weights
from games.lexicon.pronunciations import listed_pronunciations, pronunciation_of
from games.lexicon.slips import Spelling
from games.lexicon.sounds import said_as, sound_of
from games.lexicon.suggestions import shelves

_FOLDS = 8
_RIVALS = 200
_COMMON = 3.6  # Zipf


def fit(misses: list[Miss]) -> Weights:
    rough = linear(_rough_choices(at_most(8, misses)))
    return Weights(*_edits(misses), rough, committee(close_choices(misses, rough)))


def _rough_choices(misses: list[Miss]) -> Choices:
    """The rivals are the words nearest in letters and sound, helped by frequency."""
    found = {}
    for miss in misses:
        shelf = shelves()[miss.typed[0]]
        if miss.meant in shelf.words and len(shelf.words) > _RIVALS:
            clues = rough_clues(Spelling.of(miss.typed), shelf)
            distances = clues[:3].sum(axis=0) + clues[3:6].sum(axis=0) / 2 - 1.5 * shelf.traits[3]
            nearest = distances.argsort()[:_RIVALS].tolist()
            if (meant := shelf.words.index(miss.meant)) in nearest and miss.typed not in shelf.words:
                found[miss] = np.roll(clues.T[nearest], -nearest.index(meant), axis=0)
    return _choices(found)


def close_choices(misses: list[Miss], rough: list[float]) -> Choices:
    """Each word is scored with edits learned from other words, as it will be in a game."""
    found = {}
    for fold in range(_FOLDS):
        likelihood = Likelihood(Weights(*_edits([miss for miss in misses if fold_of(miss, _FOLDS) != fold]), rough, []))
        for miss in at_most(60, [miss for miss in misses if fold_of(miss, _FOLDS) == fold]):
            typed = Spelling.of(miss.typed)
            shelf = likelihood.shortlist(typed, shelves()[miss.typed[0]], LONGEST_SHORTLIST)
            if miss.meant in shelf.words and miss.typed not in shelf.words and len(shelf.words) == LONGEST_SHORTLIST:
                clues = close_clues(typed, shelf, likelihood.letters, likelihood.sounds, likelihood.by_ear)
                found[miss] = np.roll(clues.T, -shelf.words.index(miss.meant), axis=0)
    return _choices(found)


def _choices(found: dict[Miss, Floats]) -> Choices:
    """A word from a spelling test, missed in 60 ways, counts as 12 words."""
    ways = Counter(miss.meant for miss in found)
    return Choices(np.array(list(found.values())), np.array([ways[miss.meant] ** -0.4 for miss in found], np.float32))


def _edits(misses: list[Miss]) -> tuple[Edits, Edits, Edits]:
    """Right spellings of common words also teach how a sound is written."""
    misses = at_most(60, misses)
    right = [Miss(word, word) for word in listed_pronunciations() if _is_common(word)]
    return (
        learn_edits(misses),
        learn_edits([Miss(sound_of(typed), sound_of(said_as(meant))) for typed, meant in misses]),
        learn_edits([Miss(typed, pronunciation_of(meant)) for typed, meant in misses + right], by_ear=True),
    )


def _is_common(word: str) -> bool:
    return word.isalpha() and word in dictionary().ordinary and dictionary().zipf(word) >= _COMMON


def write(weights: Weights) -> None:
    """One line for each meant piece and each unit, so that a change can be read."""
    text = json.dumps({name: getattr(weights, name) for name in weights.__struct_fields__}, separators=(",", ":"))
    WEIGHTS_FILE.write_text(text.replace("},", "},\n").replace("],", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(fit(read_misses(Path(sys.argv[1]))))
