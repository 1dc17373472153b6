"""What the lexicon adds to a process's start, and the CPU time of single verdicts."""

import subprocess
import sys
from collections.abc import Sequence
from random import Random
from statistics import mean, median, quantiles
from time import thread_time

from bench.figures import Figure
from bench.lexicon.names import slip, slipped
from games.lexicon import judge
from games.lexicon.dictionary import dictionary
from games.lexicon.house import NO_HOUSE_WORDS
from games.rules.verdicts import NameQuestion, Question, WordQuestion

_START = """
import psutil, time
memory, seconds = psutil.Process().memory_info().rss, time.process_time()
from games.lexicon import judge
judge.load()
print(time.process_time() - seconds, (psutil.Process().memory_info().rss - memory) / 1e6)
"""
_STORY = ("the", "old", "dragon", "ate", "a")


def run(quick: bool) -> list[Figure]:
    starts = [_start() for _ in range(1 if quick else 3)]
    judge.load()
    count, random, words = 300 if quick else 3000, Random(1), dictionary()
    common = random.sample(sorted(word for word in words.ordinary if words.zipf(word) >= 3), count)
    slips = list(dict.fromkeys(typed for word in common if not words.knows(typed := slip(word, random))))
    known = _seconds([WordQuestion(word, _STORY) for word in common])
    suggested = _seconds([WordQuestion(word, _STORY) for word in slips])
    repeated = _seconds([WordQuestion(word, _STORY) for word in slips])
    names = _seconds([NameQuestion(typed) for typed, _ in slipped(count)])
    return [
        Figure("lexicon_start_s", median(seconds for seconds, _ in starts), "CPU seconds to import and load"),
        Figure("lexicon_start_mb", median(memory for _, memory in starts), "growth in resident memory"),
        *_figures("known_word", known, "us", 1e6),
        *_figures("suggestion", suggested, "ms", 1e3),
        *_figures("repeated_suggestion", repeated, "us", 1e6),
        *_figures("misspelled_name", names, "ms", 1e3),
    ]


def _start() -> tuple[float, float]:
    seconds, memory = subprocess.check_output([sys.executable, "-c", _START]).split()
    return float(seconds), float(memory)


def _seconds(questions: Sequence[Question]) -> list[float]:
    times = []
    for question in questions:
        start = thread_time()
        judge.in_full(question, NO_HOUSE_WORDS)
        times.append(thread_time() - start)
    return times


def _figures(name: str, times: list[float], unit: str, scale: float) -> list[Figure]:
    return [
        Figure(f"{name}_mean_{unit}", mean(times) * scale, f"CPU time of {len(times):,} verdicts"),
        Figure(f"{name}_p99_{unit}", quantiles(times, n=100)[-1] * scale, "the same, at the 99th percentile"),
    ]
