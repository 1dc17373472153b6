"""Fits games/lexicon/data/level_weights.json to the labelled ages: python -m bench.lexicon.fit_levels"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from games.lexicon.age_clues import clues
from games.lexicon.ages import labelled_ages
from games.lexicon.levels import WEIGHTS_FILE

_RIDGE = 5.0


@cache
def drawn() -> frozenset[str]:
    """Labelled words that were drawn at random from the unlisted ones, and so stand for those."""
    lines = (Path(__file__).parent / "data" / "drawn_words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def fit(ages: Mapping[str, int]) -> dict[str, float]:
    rows = [clues(word, ages, unlisted=word in drawn()) for word in ages]
    names = sorted({clue for row in rows for clue in row})
    table = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)
    weights = np.linalg.solve(table.T @ table + _RIDGE * np.eye(len(names)), table.T @ np.array(list(ages.values())))
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


if __name__ == "__main__":
    WEIGHTS_FILE.write_text(json.dumps(fit(labelled_ages()), indent=0) + "\n", encoding="utf-8")
