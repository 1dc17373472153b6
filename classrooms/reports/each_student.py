"""Every student's latest figures, side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from classrooms.models import Student
from classrooms.reports.figures import Series
from classrooms.reports.headlines import FAMILIES, family_series
from classrooms.reports.history import History, Tallies
from classrooms.reports.measures import LETTERS, NAMES_BY_LEVEL, Measure
from classrooms.reports.student import TakingPart, supports_of

COLUMNS = [NAMES_BY_LEVEL[2][0] if family is LETTERS else family[0] for family in FAMILIES]
SPARK_WIDTH, SPARK_HEIGHT = 72, 32  # the template's viewBox


@dataclass(frozen=True, slots=True)
class Spark:
    """A small chart of the latest figure, on the measure's whole range, so that a small change looks small."""

    points: str
    in_words: str


@dataclass(frozen=True, slots=True)
class Cell:
    key: str
    sessions: str  # how many the figure goes back
    value: str
    basis: str  # with the cue or the level; empty if there was no chance
    sort_key: str  # empty if there is no figure
    change: str
    change_label: str
    support: str
    spark: Spark | None


@dataclass(frozen=True, slots=True)
class StudentRow:
    id: int
    name: str
    taking_part: TakingPart
    support: str  # that touches taking part
    cells: list[Cell]

    @property
    def sort_key(self) -> str:
        part = self.taking_part
        return f"{part.played / part.even_share:.4f}" if part.even_share else ""

    @property
    def even_share(self) -> str:
        return f"{self.taking_part.even_share:.0f}"


def student_rows(history: History, roster: Sequence[Student], names: Mapping[int, str]) -> list[StudentRow]:
    rows = [_student_row(student, names[student.pk], history.of(student.pk)) for student in roster]
    return sorted(rows, key=lambda row: row.name.casefold())


def _student_row(student: Student, name: str, tallies: Tallies) -> StudentRow:
    supports = supports_of(student)
    cells = [_cell(family, tallies, supports[family[0].source]) for family in FAMILIES]
    return StudentRow(student.pk, name, TakingPart.of(tallies), supports["words"], cells)


def _cell(family: list[Measure], tallies: Tallies, support: str) -> Cell:
    series = family_series(family, tallies)[0]
    figure, variant = series.latest, series.measure.title.partition(", ")[2] if len(family) > 1 else ""
    return Cell(
        key=series.measure.key,
        sessions=str(figure.sessions),
        value=figure.value,
        basis=", ".join(filter(None, (figure.basis, variant))) if figure.chances else "",
        sort_key=f"{figure.total / figure.chances:.4f}" if figure.is_enough else "",
        change=series.trend if series.trend in ("rising", "falling") else "",
        change_label=series.trend_label,
        support=support,
        spark=_spark(series),
    )


def _spark(series: Series) -> Spark | None:
    rolling = [(session, figure) for session, figure in series.rolling() if figure.is_enough]
    if len(rolling) < 2:
        return None
    step = SPARK_WIDTH / (len(rolling) - 1)
    points = (f"{step * at:.0f},{SPARK_HEIGHT * (1 - figure.share):.1f}" for at, (_, figure) in enumerate(rolling))
    start, end = (f"{figure.value} on {session.label}" for session, figure in (rolling[0], rolling[-1]))
    return Spark(" ".join(points), f"From {start} to {end}: {series.trend_label.lstrip('▲▼ ')}")
