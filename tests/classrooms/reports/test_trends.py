"""Seeded students who have good and bad days."""

from datetime import date
from math import exp, log
from random import Random

import pytest

from classrooms.reports.figures import Series
from classrooms.reports.findings.changes import changes
from classrooms.reports.history import DatedSession
from classrooms.reports.measures import FIRST_TRY, LESS_COMMON, LETTERS, RECALL
from classrooms.reports.trends import find_trend

STUDENTS = 2000


def term(random, first, last, sessions, words, noise):
    """Weekly sessions. `noise` is the day-to-day standard deviation, in log odds: 0.3 is about 6 points at 75%."""
    for week in range(sessions):
        skill = first + (last - first) * week / (sessions - 1)
        today = 1 / (1 + exp(-log(skill / (1 - skill)) - random.gauss(0, noise)))
        chances = random.randint(*words)
        yield 7 * week, sum(random.random() < today for _ in range(chances)), chances


def rate(trends, *student):
    random = Random(7)
    return (
        sum(find_trend(list(term(random, *student)), FIRST_TRY.false_rises) in trends for _ in range(STUDENTS))
        / STUDENTS
    )


@pytest.mark.parametrize("skill", [0.2, 0.75, 0.95])
@pytest.mark.parametrize(
    ("sessions", "words", "noise"), [(8, (11, 20), 0.3), (20, (15, 15), 0.3), (20, (3, 25), 0.5), (12, (45, 56), 0.5)]
)
def test_a_steady_student_is_given_a_trend_at_most_one_time_in_twenty(skill, sessions, words, noise):
    assert rate({"rising", "falling"}, skill, skill, sessions, words, noise) <= 0.05


@pytest.mark.parametrize(("first", "last", "trend", "least"), [(0.6, 0.9, "rising", 0.8), (0.9, 0.6, "falling", 0.45)])
def test_a_change_of_thirty_points_is_found_as_often_as_the_docs_say(first, last, trend, least):
    found = rate({trend}, first, last, 20, (15, 15), 0.3)
    print(f"{trend}: {found:.1%}")
    assert found >= least


def tallies(terms):
    """From each measure's term."""
    sessions = [DatedSession(week, "story", date.fromordinal(739_000 + 7 * week), "") for week in range(20)]
    counts = {session: {} for session in sessions}
    for measure, its_term in terms.items():
        for session, (_, hits, chances) in zip(sessions, its_term, strict=True):
            counts[session][measure.key] = hits, chances // measure.most
    return counts


def test_a_steady_students_page_shows_a_trend_in_any_measure_at_most_one_time_in_twenty():
    random, with_a_trend = Random(7), 0
    usual = {FIRST_TRY: (0.75, 11, 20), LESS_COMMON: (0.25, 6, 12), RECALL: (0.7, 45, 56), LETTERS[0]: (0.4, 63, 63)}
    for _ in range(STUDENTS):
        own = tallies({each: term(random, skill, skill, 20, words, 0.3) for each, (skill, *words) in usual.items()})
        with_a_trend += any(Series(measure, own).trend != "steady" for measure in usual)
    print(f"steady, any measure: {with_a_trend / STUDENTS:.1%}")
    assert with_a_trend / STUDENTS <= 0.05


@pytest.mark.parametrize(
    ("measure", "chances"),
    [(FIRST_TRY, 15), (RECALL, 50), (LESS_COMMON, 15)],
    ids=["first tries", "recall", "less common words"],
)
def test_growth_of_thirty_points_is_reported_at_least_four_times_in_five(measure, chances):
    random = Random(7)
    students = (tallies({measure: term(random, 0.6, 0.9, 20, (chances, chances), 0.3)}) for _ in range(STUDENTS))
    reported = sum(bool(changes(own)[0]) for own in students) / STUDENTS
    print(f"growth in {measure.key}: {reported:.1%}")
    assert reported >= 0.8


@pytest.mark.parametrize(
    ("sessions", "days_apart", "trend"), [(7, 30, "too_early"), (8, 5, "too_early"), (8, 6, "rising")]
)
def test_a_trend_needs_eight_sessions_over_six_weeks(sessions, days_apart, trend):
    assert find_trend([(number * days_apart, 2 * number, 15) for number in range(sessions)]) == trend


@pytest.mark.parametrize("hits", [0, 15])
def test_a_student_who_never_varies_is_steady(hits):
    assert find_trend([(7 * week, hits, 15) for week in range(10)]) == "steady"
