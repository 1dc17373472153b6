"""Measures suggestions and recall: python -m bench.lexicon.spelling FILE [--held-out]

With --held-out, each eighth of the words is scored by weights fitted on the rest.
"""

import argparse
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time

from bench.lexicon.fit_spelling import fit
from bench.lexicon.misspellings import Miss, by_word, fold_of, read_misses
from games.lexicon import judge, words
from games.lexicon.house import NO_HOUSE_WORDS
from games.lexicon.likelihood import Likelihood
from games.lexicon.suggestions import shelves, suggester
from games.rules.verdicts import RecallQuestion, RecallVerdict, WordQuestion

_FOLDS = 8


def measure(miss: Miss, random: Random) -> dict[str, float]:
    words.kept_guesses.clear()
    started = process_time()
    offers = [offer.lower() for offer in words.slowly(WordQuestion(miss.typed), NO_HOUSE_WORDS).offers]
    seconds = process_time() - started
    other = random.choice([word for word in shelves()[miss.meant[0]].words[:300] if word != miss.meant])
    return {
        "seconds": seconds,
        "first": offers[:1] == [miss.meant],
        "among three": miss.meant in offers,
        "on the shortlist": miss.meant in offers or miss.meant in suggester().ranked(miss.typed),
        "right in recall": _is_recalled(miss.typed, miss.meant),
        "right for another word": _is_recalled(miss.typed, other),
    }


def _is_recalled(answer: str, word: str) -> bool:
    return judge.in_full(RecallQuestion(answer, word), NO_HOUSE_WORDS) == RecallVerdict(True)


def report(found: dict[Miss, dict[str, float]]) -> None:
    groups = by_word(list(found)).values()
    for name in list(next(iter(found.values())))[1:]:
        of_words = fmean(fmean(found[miss][name] for miss in group) for group in groups)
        share, error = fmean(row[name] for row in found.values()), _error([[found[m][name] for m in g] for g in groups])
        print(f"{name}: {share:.1%} ± {error:.1%}; each word counted once, {of_words:.1%}")
    times = [1000 * row["seconds"] for row in found.values()]
    print(f"{fmean(times):.1f} ms, p99 {quantiles(times, n=100)[-1]:.1f} ms")


def _error(groups: list[list[float]]) -> float:
    """The standard error of the share, were other words drawn."""
    total = sum(map(len, groups))
    share = sum(map(sum, groups)) / total
    return stdev(sum(group) - share * len(group) for group in groups) * len(groups) ** 0.5 / total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--held-out", action="store_true")
    options = parser.parse_args()
    judge.load()
    misses, random, found = read_misses(options.file), Random(0), {}
    flagged = [miss for miss in misses if words.at_once(WordQuestion(miss.typed), NO_HOUSE_WORDS) is None]
    print(f"flagged: {len(flagged)} of {len(misses)}")
    for fold in range(_FOLDS):
        if options.held_out:
            suggester().likelihood = Likelihood(fit([miss for miss in misses if fold_of(miss, _FOLDS) != fold]))
        found.update({miss: measure(miss, random) for miss in flagged if fold_of(miss, _FOLDS) == fold})
    report(found)


if __name__ == "__main__":
    main()
