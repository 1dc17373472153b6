from datetime import date, timedelta

import pytest

from classrooms.reports.charts import draw
from classrooms.reports.figures import Figure, Series
from classrooms.reports.headlines import class_middles, finding, headlines
from classrooms.reports.history import DatedSession, History
from classrooms.reports.measures import FIRST_TRY, LETTERS
from classrooms.reports.vocabulary import mattr

WEEKS = [DatedSession(week, "story", date(2026, 9, 7) + timedelta(weeks=week), f"week {week}") for week in range(12)]


def tallies(*sessions):
    return {week: {"first_try": counts} for week, counts in zip(WEEKS, sessions, strict=False) if counts}


def history(*students):
    return History({week.id: week for week in WEEKS}, dict(enumerate(students)))


@pytest.mark.parametrize(
    ("measure", "total", "chances", "value", "basis"),
    [
        (FIRST_TRY, 0, 0, "no chance to", "0 of 0 words"),
        (FIRST_TRY, 0, 9, "not enough yet", "0 of 9 words"),
        (FIRST_TRY, 53, 60, "88%", "53 of 60 words"),
        (LETTERS[0], 17, 5, "3.4", "17 letters in 5 names"),
    ],
)
def test_a_figure_says_what_it_rests_on(measure, total, chances, value, basis):
    figure = Figure(measure, total, chances, sessions=1)
    assert (figure.value, figure.basis) == (value, basis)


def test_the_likely_range_is_wilsons_interval():
    assert Figure(FIRST_TRY, 8, 10, 1).likely_range == pytest.approx((0.490, 0.943), abs=0.001)


def test_the_latest_figure_goes_back_by_whole_sessions_and_ends_the_chart():
    series = Series(FIRST_TRY, tallies((0, 25), (10, 25), None, (20, 25), (24, 25)))
    chart = draw(series, middles={})

    assert (series.latest.basis, series.latest.sessions, series.overall.basis) == (
        "54 of 75 words",
        3,
        "54 of 100 words",
    )
    assert chart.rows[-1][:3] == ("week 4", "24 of 25 words", "72%")
    assert [tick.label for tick in chart.y_ticks] == ["0%", "50%", "100%"]


def test_the_class_middle_needs_three_students_and_remembers_the_absent():
    students = history(tallies((2, 10), (4, 10)), tallies((9, 10), None), tallies(None, (5, 10)), tallies((1, 1)))
    assert class_middles(students, FIRST_TRY) == {WEEKS[1]: 0.5}


@pytest.mark.parametrize(
    ("sessions", "lead"),
    [
        ([(1, 2)], "Not enough play yet for figures about Maya."),
        ([(9, 12)], "Lately, 9 of 12 words were dictionary words on the first try."),
        ([(9, 12)] * 8, "No clear change for Maya since September."),
        (
            [(hits, 15) for hits in range(4, 16)],
            "More of Maya’s words are dictionary words on the first try than in September.",
        ),
    ],
)
def test_the_finding_claims_no_more_than_the_evidence(sessions, lead):
    maya = tallies(*sessions)
    assert finding(headlines(history(maya), maya, supports={}), "Maya").lead == lead


def test_variety_is_the_mean_share_of_different_words_in_a_moving_window():
    assert mattr(list("aabca"), window=3) == pytest.approx((2 + 3 + 3) / 9)
    assert mattr(["a"] * 49) is None
    assert mattr(["a"] * 50) == 1 / 50
