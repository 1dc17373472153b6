"""Finds the weights under which the meant words are likeliest among their rivals."""

from typing import NamedTuple

import numpy as np

from games.lexicon.channel import Floats

_BATCH = 64


class Choices(NamedTuple):
    clues: Floats  # by misspelling, word and clue; the meant word comes first
    counts: Floats  # how much each misspelling counts


def linear(choices: Choices) -> list[float]:
    """A conditional logit, by Newton's method."""
    clues, counts = choices
    weights = np.zeros(clues.shape[2], dtype=np.float32)
    for _ in range(25):
        chances = _softmax(clues @ weights)[:, :, None]
        centered = clues - (chances * clues).sum(axis=1, keepdims=True)
        spread = (centered * np.sqrt(chances * counts[:, None, None])).reshape(-1, len(weights))
        step = np.linalg.solve(spread.T @ spread + np.eye(len(weights)), counts @ centered[:, 0] - weights)
        weights += step / max(2, np.abs(step).max())  # a whole step overshoots
    return [round(weight, 3) for weight in weights.tolist()]


def committee(choices: Choices, members: int = 4) -> list[list[float]]:
    """The mean of several networks, which is itself one network with all their units."""
    return [[*unit[:-1], round(unit[-1] / members, 4)] for seed in range(members) for unit in _network(choices, seed)]


def _network(choices: Choices, seed: int, units: int = 32, passes: int = 8, decay: float = 5e-3) -> list[list[float]]:
    """One hidden layer, by Adam with weight decay, as `Weights.units` holds it."""
    random = np.random.default_rng(seed)
    mean, spread = choices.clues.mean(axis=(0, 1)), choices.clues.std(axis=(0, 1))
    clues = np.concatenate([(choices.clues - mean) / spread, np.ones_like(choices.clues[:, :, :1])], axis=2)
    weights = random.normal(0, 0.1, (units, clues.shape[2] + 1)).astype(np.float32)
    pace, size = np.zeros_like(weights), np.zeros_like(weights)
    steps = passes * len(clues) // _BATCH
    batches = random.choice(len(clues), (steps, _BATCH), p=choices.counts / choices.counts.sum())
    for step, batch in enumerate(batches):
        slope = _slope(weights, clues[batch]) + decay * weights
        pace += 0.1 * (slope - pace)
        size += 0.01 * (slope**2 - size)
        weights -= 0.01 * (1 - step / steps) * pace / (np.sqrt(size) + 1e-6)
    weights[:, :-2] /= spread
    weights[:, -2] -= weights[:, :-2] @ mean
    return [[round(weight, 4) for weight in unit] for unit in weights.tolist() if abs(unit[-1]) > 0.01]


def _slope(weights: Floats, clues: Floats) -> Floats:
    rows = clues.reshape(-1, clues.shape[2])
    hidden = np.maximum(rows @ weights[:, :-1].T, 0)
    errors = _softmax((hidden @ weights[:, -1]).reshape(len(clues), -1))
    errors[:, 0] -= 1
    shares = errors.reshape(-1, 1) / len(clues)
    return np.hstack([((hidden > 0) * shares * weights[:, -1]).T @ rows, hidden.T @ shares])


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds
