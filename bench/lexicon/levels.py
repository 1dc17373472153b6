"""Measures the levels against the model-labelled ages: python -m bench.lexicon.levels"""

import time
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bench.lexicon.fit_levels import drawn, fit
from games.lexicon.age_clues import clues
from games.lexicon.ages import labelled_ages
from games.lexicon.dictionary import dictionary
from games.lexicon.levels import estimate, level
from games.lexicon.unsuitable import is_unsuitable

_FOLDS = 5
_CHILD = 10


def held_out_estimates() -> dict[str, float]:
    """Each word's estimate from a fit that saw neither its label nor any other of its fold, even as a stem."""
    ages = labelled_ages()
    estimates = {}
    for fold in range(_FOLDS):
        seen = {word: age for word, age in ages.items() if zlib.crc32(word.encode()) % _FOLDS != fold}
        weights = fit(seen)
        for word in ages.keys() - seen.keys():
            estimates[word] = estimate(clues(word, seen, unlisted=word in drawn()), weights)
    return estimates


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    return float(np.corrcoef(_ranks(first), _ranks(second))[0, 1])


def _ranks(values: Sequence[float]) -> NDArray[np.float64]:
    _, places, ties = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(ties) - (ties - 1) / 2)[places], dtype=np.float64)


def _print_times() -> None:
    common = sorted(dictionary().ordinary, key=dictionary().zipf)[-10_000:]
    start = time.process_time()
    level("dog")
    print(f"Load, after the dictionary: {time.process_time() - start:.3f} s")
    for name in ("First call for a word", "Later calls"):
        start = time.process_time()
        for word in common:
            level(word)
        print(f"{name}: {(time.process_time() - start) / len(common) * 1e6:.1f} µs")


def _print_agreement() -> None:
    ages, estimates = labelled_ages(), held_out_estimates()
    for name, words in (("labelled", list(ages)), ("drawn at random", sorted(drawn()))):
        labels = [ages[word] for word in words]
        model = spearman(labels, [estimates[word] for word in words])
        frequency = spearman(labels, [-dictionary().zipf(word) for word in words])
        error = np.mean([abs(estimates[word] - ages[word]) for word in words])
        print(f"{len(words)} {name}: Spearman {model:.2f}, frequency alone {frequency:.2f}; off by {error:.1f} years")


def _print_early_words() -> None:
    early = [word for word, age in labelled_ages().items() if age <= _CHILD]
    print(f"Of {len(early)} words labelled {_CHILD} or under")
    print("  not in the dictionary:", *(word for word in early if not dictionary().knows(word)))
    print("  blocked:", *filter(is_unsuitable, early))


if __name__ == "__main__":
    _print_times()
    _print_agreement()
    _print_early_words()
