"""Every student's latest figures, side by side."""

from dataclasses import dataclass

from classrooms.models import Classroom, Student
from classrooms.reports.figures import Series
from classrooms.reports.headlines import FAMILIES, family_series
from classrooms.reports.history import Tallies, read_history
from classrooms.reports.student import TakingPart, supports_of
from classrooms.roster.short_names import short_names

COLUMNS = ["Dictionary words, first try", "Less common words", "Story recall", "Letters in a name"]


@dataclass(frozen=True, slots=True)
class Cell:
    series: Series
    variant: str  # the cue or the level
    support: str


@dataclass(frozen=True, slots=True)
class StudentRow:
    id: int
    name: str
    taking_part: TakingPart
    cells: list[Cell]


def student_rows(classroom: Classroom) -> list[StudentRow]:
    roster = list(classroom.students.enrolled())
    history = read_history(classroom, following=[student.pk for student in roster])
    names = short_names(roster)
    return [_student_row(student, names[student.pk], history.of(student.pk)) for student in roster]


def _student_row(student: Student, name: str, tallies: Tallies) -> StudentRow:
    supports, cells = supports_of(student), []
    for family in FAMILIES:
        series = family_series(family, tallies)[0]
        variant = series.measure.title.partition(", ")[2] if len(family) > 1 and series.points else ""
        cells.append(Cell(series, variant, supports[series.measure.source]))
    return StudentRow(student.pk, name, TakingPart.of(tallies), cells)
