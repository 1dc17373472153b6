"""The words and spelling patterns that the class misses most, and who tried what."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet

from classrooms.analytics.story.evidence import PATTERN_MISSES
from classrooms.models import ClassSession, StoryWord
from classrooms.reports.figures import Figure, Series
from classrooms.reports.history import History
from classrooms.reports.measures import PATTERNS
from games.lexicon.dictionary import dictionary
from games.lexicon.patterns import Pattern
from games.rules.story.game import STORY
from games.rules.text import plain

MOST_PATTERNS = 8

_FIELDS = ("seat__student", "session", "first_try", "meant")


class Miss(NamedTuple):
    tried: str
    meant: str
    day: str


@dataclass(frozen=True, slots=True)
class MissedWord:
    word: str
    times: int
    who: list[tuple[int, str, list[str]]]  # a student's id, name and different tries


@dataclass(frozen=True, slots=True)
class MissedPattern:
    pattern: Pattern
    figure: Figure
    students: int


@dataclass(frozen=True, slots=True)
class StudentMisses:
    id: int
    name: str
    figure: Figure
    misses: list[Miss]  # latest first


def missed_words(history: History, names: Mapping[int, str], for_the_wall: bool, most: int) -> list[MissedWord]:
    """By how many missed them. The wall gets no word that is one child's, or that a table may be recalling."""
    misses = _misses(history)
    if for_the_wall:
        misses = misses.filter(session__status=ClassSession.Status.CLOSED)
    tries = defaultdict[str, defaultdict[int, list[str]]](lambda: defaultdict(list))
    for student, session, first_try, meant in misses.values_list(*_FIELDS):
        if _counts(history, student, session):
            tries[plain(meant)][student].append(first_try)
    times = {word: sum(map(len, who.values())) for word, who in tries.items() if len(who) > 1 or not for_the_wall}
    leading = sorted(times, key=lambda word: (-len(tries[word]), -times[word], word))[:most]
    return [MissedWord(dictionary().written(word), times[word], _who(tries[word], names)) for word in leading]


def missed_patterns(history: History, for_the_wall: bool) -> list[MissedPattern]:
    """The most missed first."""
    stories = [session for session in history.sessions.values() if session.game == STORY.slug]
    every = [[tallies[each] for each in stories if each in tallies] for tallies in history.by_student.values()]
    found = []
    for pattern, measure in PATTERNS.items():
        key, misses, chances, students = measure.key, 0, 0, 0
        for sessions in every:
            before = misses
            for counts in sessions:
                if pair := counts.get(key):
                    misses, chances = misses + pair[0], chances + pair[1]
            students += misses > before
        if students >= (2 if for_the_wall else 1):
            found.append(MissedPattern(pattern, Figure(measure, misses, chances, len(stories)), students))
    return sorted(found, key=lambda each: -each.figure.total)[:MOST_PATTERNS]


def who_missed(history: History, pattern: Pattern, names: Mapping[int, str]) -> list[StudentMisses]:
    """Exactly the tries that the pattern's figure counts, those with the most misses first."""
    measure, misses = PATTERNS[pattern], defaultdict(list)
    words = _misses(history).filter(patterns__contains=pattern).reverse()
    for student, session, first_try, meant in words.values_list(*_FIELDS):
        if _counts(history, student, session):
            misses[student].append(Miss(first_try, meant, history.sessions[session].label))
    rows = [
        StudentMisses(student, names[student], Series(measure, history.by_student[student]).overall, its)
        for student, its in misses.items()
    ]
    return sorted(rows, key=lambda row: (-len(row.misses), row.name.casefold()))


def _misses(history: History) -> QuerySet[StoryWord]:
    return StoryWord.objects.filter(PATTERN_MISSES, session__in=history.sessions).order_by("session_id", "seq")


def _counts(history: History, student: int, session: int) -> bool:
    """A session that is left out for a student is not among that student's tallies."""
    return history.sessions[session] in history.by_student.get(student, ())


def _who(tries: Mapping[int, list[str]], names: Mapping[int, str]) -> list[tuple[int, str, list[str]]]:
    who = [(student, names[student], list(dict.fromkeys(its))) for student, its in tries.items()]
    return sorted(who, key=lambda each: each[1].casefold())
