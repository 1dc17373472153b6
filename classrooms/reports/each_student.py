"""Every student's latest figures, side by side."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from classrooms.models import Student
from classrooms.reports.figures import Series, TakingPart, counted
from classrooms.reports.headlines import FAMILIES, family_series
from classrooms.reports.history import History, Tallies
from classrooms.reports.measures import LETTERS, NAMES_BY_LEVEL, Measure
from classrooms.reports.student import supports_of

COLUMNS = [NAMES_BY_LEVEL[2][0] if family is LETTERS else family[0] for family in FAMILIES]
CHART_WIDTH, CHART_HEIGHT = 216, 96


class Cell(NamedTuple):
    evidence: str  # the address of its words, from the student's page
    value: str
    basis: str = ""  # with the cue or the level; empty if there was no chance
    sort_key: str = ""  # empty if there is no figure
    points: str = ""  # of the small chart
    in_words: str = ""  # the same, for screen readers
    trend: str = ""  # only a rise or a fall
    trend_label: str = ""
    support: str = ""


class StudentRow(NamedTuple):
    id: int
    name: str
    cells: list[Cell]  # one for each of COLUMNS, then taking part


def student_rows(history: History, roster: Sequence[Student], names: Mapping[int, str]) -> list[StudentRow]:
    rows = [StudentRow(student.pk, names[student.pk], _cells(student, history.of(student.pk))) for student in roster]
    return sorted(rows, key=lambda row: row.name.casefold())


def _cells(student: Student, tallies: Tallies) -> list[Cell]:
    supports = supports_of(student)
    cells = [_figure(family, tallies, supports[family[0].source]) for family in FAMILIES]
    return [*cells, _taking_part(TakingPart.of(tallies), supports["words"])]


def _figure(family: list[Measure], tallies: Tallies, support: str) -> Cell:
    series = family_series(family, tallies)[0]
    figure, variant = series.latest, series.measure.title.partition(", ")[2] if len(family) > 1 else ""
    return Cell(
        f"{series.measure.key}/?last={figure.sessions}",
        figure.value,
        ", ".join(filter(None, (figure.basis, variant))) if figure.chances else "",
        f"{figure.total / figure.chances:.4f}" if figure.is_enough else "",
        *_small_chart(series),
        series.trend if series.trend in ("rising", "falling") else "",
        series.trend_label,
        support,
    )


def _taking_part(part: TakingPart, support: str) -> Cell:
    if not part.even_share:
        return Cell("", "no chance to", support=support)
    basis, sort_key = f"an even share is {part.shown_share}", f"{part.played / part.even_share:.4f}"
    return Cell("played/", counted(part.played, "word"), basis, sort_key, support=support)


def _small_chart(series: Series) -> tuple[str, str]:
    """The latest figure after each session, on the measure's whole range, so that a small change looks small."""
    shares = series.shares()
    if len(shares) < 2:
        return "", ""
    step = CHART_WIDTH / (len(shares) - 1)
    points = [f"{round(step * at)},{round(CHART_HEIGHT * (1 - share))}" for at, (_, share) in enumerate(shares)]
    start, end = (f"{series.measure.show(share)} on {session.label}" for session, share in (shares[0], shares[-1]))
    return " ".join(points), f"From {start} to {end}: {series.trend_label.lstrip('▲▼ ')}"
