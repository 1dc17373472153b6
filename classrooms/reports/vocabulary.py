"""A child's different words, and the words to practice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from classrooms.analytics.story.evidence import COUNTED
from classrooms.models import StoryWord
from classrooms.reports.history import DatedSession, History
from games.lexicon.patterns import Pattern
from games.rules.text import plain

VARIETY_WINDOW = 50
MOST_NEW_WORDS = 12
RAREST_FIRST = ("rare", "less_common", "everyday")


@dataclass(frozen=True, slots=True)
class WordToPractice:
    word: str
    tries: list[str]  # one for each miss
    patterns: list[str]  # those that the latest try missed, the most telling first

    @property
    def pattern(self) -> str:
        return Pattern(self.patterns[0]).label if self.patterns else ""


@dataclass(frozen=True, slots=True)
class Vocabulary:
    words: int  # dictionary words that are neither names nor prompted
    bands: dict[str, str]  # by lemma
    first_used: dict[DatedSession, list[str]]  # latest first
    variety: float | None
    to_practice: list[WordToPractice]

    def new_lately(self, sessions: int = 3) -> list[str]:
        lemmas = [lemma for lemmas in list(self.first_used.values())[:sessions] for lemma in lemmas]
        return sorted(lemmas, key=lambda lemma: RAREST_FIRST.index(self.bands[lemma]))[:MOST_NEW_WORDS]


def read_vocabulary(history: History, student_id: int) -> Vocabulary:
    sessions = {session.id: session for session in history.of(student_id)}
    order = {session_id: place for place, session_id in enumerate(sessions)}
    words = StoryWord.objects.filter(seat__student=student_id, status__in=COUNTED).order_by("table_id", "seq")
    rows = words.values_list("session", "lemma", "band", "first_try", "final", "confirmed_miss", "patterns", "prompted")
    lemmas: list[str] = []
    bands: dict[str, str] = {}
    first_used: dict[DatedSession, list[str]] = {}
    misses: dict[str, WordToPractice] = {}
    for session_id, lemma, band, first_try, final, missed, patterns, prompted in sorted(
        (row for row in rows if row[0] in order), key=lambda row: order[row[0]]
    ):
        if lemma and not prompted:
            lemmas.append(lemma)
            if lemma not in bands:
                bands[lemma] = band
                first_used.setdefault(sessions[session_id], []).append(lemma)
        if missed and (lemma or prompted):
            earlier = misses.pop(plain(final), WordToPractice(final, [], []))
            misses[plain(final)] = WordToPractice(final, [*earlier.tries, first_try], patterns.split())
    to_practice = sorted(misses.values(), key=lambda word: len(word.tries))[::-1]  # most missed, then latest
    return Vocabulary(len(lemmas), bands, dict(reversed(first_used.items())), mattr(lemmas), to_practice)


def mattr(lemmas: Sequence[str], window: int = VARIETY_WINDOW) -> float | None:
    """The share of different words in a moving window. Unlike a plain ratio, it does not fall as a child plays more."""
    if len(lemmas) < window:
        return None
    inside = Counter(lemmas[:window])
    different = [len(inside)]
    for leaving, entering in zip(lemmas, lemmas[window:], strict=False):
        inside[entering] += 1
        inside[leaving] -= 1
        if not inside[leaving]:
            del inside[leaving]
        different.append(len(inside))
    return fmean(different) / window
