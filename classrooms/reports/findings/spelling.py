"""Findings about spelling patterns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from classrooms.analytics.story.evidence import PATTERN_MISSES
from classrooms.models import StoryWord
from classrooms.reports.findings.finding import Finding
from classrooms.reports.findings.lately import Lately
from classrooms.reports.findings.spelling_advice import PATTERN_NEEDS, PATTERN_STRENGTHS
from classrooms.reports.findings.stretch import Stretch
from classrooms.reports.measures import PATTERNS
from games.lexicon.dictionary import dictionary
from games.lexicon.patterns import Pattern

FEWEST_MISSES = 3
FEWEST_WORDS = 2
SURE = 2.5  # standard errors; more than other needs ask, because a child has sixteen patterns to be unlucky in
DUE_BEFORE_FADING = 6  # misses at the old rate. With fewer due, their absence could be luck
MOST_PATTERNS = 2  # nobody teaches more at once
MOST_WORDS = 6
FEWEST_RIGHT = 8

# Most words give a chance at these without testing them, so fewer misses mean more, and no misses mean little.
_EVERYWHERE = (Pattern.B_AND_D, Pattern.LETTER_ORDER, Pattern.DOUBLING, Pattern.SINGLE_VOWELS)
ORDINARY_MISSES = {pattern: 0.04 if pattern in _EVERYWHERE else 0.12 for pattern in Pattern}


class Miss(NamedTuple):
    word: str
    patterns: list[str]


def read_misses(students: Mapping[int, Lately]) -> dict[int, list[Miss]]:
    """The confirmed misses in each student's latest sessions, latest first."""
    sessions = {student: {session.id for session, _ in lately.story} for student, lately in students.items()}
    words = StoryWord.objects.filter(PATTERN_MISSES, session__in=set[int]().union(*sessions.values()))
    rows = words.filter(seat__student__in=students).order_by("-session_id", "-seq")
    misses = defaultdict(list)
    for student, session, word, patterns in rows.values_list("seat__student", "session", "meant", "patterns"):
        if session in sessions[student]:
            misses[student].append(Miss(dictionary().written(word), patterns.split()))
    return misses


def most_missed(misses: list[Miss], pattern: Pattern | None = None) -> tuple[str, ...]:
    times = Counter(miss.word for miss in misses if pattern is None or pattern in miss.patterns)
    return tuple(word for word, _ in times.most_common(MOST_WORDS))


def is_often_missed(pattern: Pattern, stretch: Stretch) -> bool:
    return stretch.figure.total >= FEWEST_MISSES and stretch.above(ORDINARY_MISSES[pattern]) >= SURE


def pattern_needs(lately: Lately, misses: list[Miss]) -> list[Finding]:
    """A miss such as "runing" fits two patterns. It is evidence for the second only with other words beside it."""
    needs: list[Finding] = []
    for pattern, finding in sorted(_often_missed(lately, misses), key=lambda found: -found[1].weight):
        if len(needs) < MOST_PATTERNS and _is_enough(misses, pattern):
            needs.append(finding)
            misses = [miss for miss in misses if pattern not in miss.patterns]
    return needs


def pattern_strength(lately: Lately) -> Finding | None:
    telling = {pattern: lately.of(measure) for pattern, measure in PATTERNS.items() if pattern not in _EVERYWHERE}
    right = [(each.figure.chances, pattern) for pattern, each in telling.items() if not each.figure.total]
    chances, pattern = max(right, default=(0, Pattern.BLENDS))
    if chances < FEWEST_RIGHT:
        return None
    return Finding(PATTERN_STRENGTHS[pattern], (telling[pattern].figure,), telling[pattern].since, weight=0)


def _often_missed(lately: Lately, misses: list[Miss]) -> Iterator[tuple[Pattern, Finding]]:
    times = Counter(pattern for miss in misses for pattern in miss.patterns)
    for pattern, measure in PATTERNS.items():
        if times[pattern] < FEWEST_MISSES:
            continue
        stretch, line = lately.of(measure), ORDINARY_MISSES[pattern]
        if is_often_missed(pattern, stretch) and stretch.last_few(DUE_BEFORE_FADING / stretch.figure.share) > line:
            advice, words = PATTERN_NEEDS[pattern], most_missed(misses, pattern)
            yield pattern, Finding(advice, (stretch.figure,), stretch.since, stretch.above(line), missed=words)


def _is_enough(misses: list[Miss], pattern: Pattern) -> bool:
    words = [miss.word for miss in misses if pattern in miss.patterns]
    return len(words) >= FEWEST_MISSES and len(set(words)) >= FEWEST_WORDS
