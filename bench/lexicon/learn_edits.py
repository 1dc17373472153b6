"""Counts how often each piece of a word is typed as each other piece, after Brill and Moore (2000)."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from math import log

from bench.lexicon.misspellings import Miss, by_word
from games.lexicon.channel import END, LONGEST_PIECE, UNSEEN_EDIT
from games.lexicon.pronunciations import ROUGH_SOUND_OF

Edits = dict[str, dict[str, float]]
Pair = tuple[str, str]  # meant, typed

_ALIKE = ("aeiouy", "ckqgx", "cszxSC", "bdp", "dtT", "fvT", "mn", "gjC", "uw", "lr", "tSC")
_SMOOTHING = 8.0  # chances added to every piece, so that a rare one is not trusted
_FEWEST_WORDS = 2  # a longer edit seen in one word alone would only memorize that word


def learn_edits(misses: list[Miss], by_ear: bool = False) -> Edits:
    """`by_ear` if each meant word is given as its pronunciation."""
    chances: dict[str, float] = defaultdict(float)
    seen: dict[Pair, float] = defaultdict(float)
    words: Counter[Pair] = Counter()
    for word, group in by_word(misses).items():
        weight = len(group) ** -0.5  # a word from a spelling test, missed 200 ways, counts as 14
        for piece in _pieces(word + END):
            chances[piece] += weight * len(group)
        edits = [edit for miss in group for edit in _edits([*_line_up(word, miss.typed, by_ear), (END, END)])]
        words.update(set(edits))
        for edit in edits:
            seen[edit] += weight
    costs: Edits = defaultdict(dict)
    for (meant, typed), count in sorted(seen.items()):
        if max(len(meant), len(typed)) == 1 or (meant and words[meant, typed] >= _FEWEST_WORDS + by_ear):
            trusted = count * (1 - 0.7 / words[meant, typed])
            cost = -log(trusted / (chances[meant] + _SMOOTHING))
            if cost < UNSEEN_EDIT:
                costs[meant][typed] = round(max(cost, 0.1), 1)
    return dict(costs)


def _pieces(word: str) -> list[str]:
    sizes = range(LONGEST_PIECE + 1)
    return [word[start : start + size] for size in sizes for start in range(len(word) - max(size, 1) + 1)]


def _edits(pairs: list[Pair]) -> Iterator[Pair]:
    """Every short run of lined-up letters that holds a change."""
    for start in range(len(pairs)):
        meant = typed = ""
        for one, other in pairs[start:]:
            meant, typed = meant + one, typed + other
            if max(len(meant), len(typed)) > LONGEST_PIECE:
                break
            if meant != typed:
                yield meant, typed


@cache
def _plain_cost(meant: str, typed: str) -> float:
    """Only for lining letters up: like goes with like, and a vowel seldom stands for a consonant."""
    if meant == typed:
        return 0
    if not meant or not typed:
        return 1
    if any(meant in alike and typed in alike for alike in _ALIKE):
        return 0.9
    return 2.1 if (meant in _ALIKE[0]) != (typed in _ALIKE[0]) else 1.5


@cache
def _line_up(meant: str, typed: str, by_ear: bool) -> list[Pair]:
    like = ROUGH_SOUND_OF if by_ear else {}
    best: dict[tuple[int, int], tuple[float, Pair]] = {(0, 0): (0.0, ("", ""))}
    for i in range(len(meant) + 1):
        for j in range(not i, len(typed) + 1):
            one, other = meant[i - 1 : i], typed[j - 1 : j]
            best[i, j] = min(
                (best[i - len(a), j - len(b)][0] + _plain_cost(like.get(a, a), b), (a, b))
                for a, b in ((one, other), (one, ""), ("", other))
                if a or b
            )
    pairs, i, j = [], len(meant), len(typed)
    while i or j:
        pairs.append(pair := best[i, j][1])
        i, j = i - len(pair[0]), j - len(pair[1])
    return pairs[::-1]
