"""Reads a sample of misspellings: what was typed, a tab, and the word that was meant."""

from collections import defaultdict
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32


class Miss(NamedTuple):
    typed: str
    meant: str


def read_misses(path: Path) -> list[Miss]:
    lines = path.read_text(encoding="utf-8").lower().splitlines()
    return [Miss(*line.split("\t")) for line in lines if line and not line.startswith("#")]


def fold_of(miss: Miss, folds: int) -> int:
    """Words that start with the same five letters share a fold, so "agency" cannot give away "agencies"."""
    return crc32(miss.meant[:5].encode()) % folds


def by_word(misses: list[Miss]) -> dict[str, list[Miss]]:
    groups = defaultdict(list)
    for miss in misses:
        groups[miss.meant].append(miss)
    return groups


def at_most(count: int, misses: list[Miss]) -> list[Miss]:
    """No more than this many misspellings of each word."""
    random = Random(0)
    return [miss for group in by_word(misses).values() for miss in random.sample(group, min(count, len(group)))]
