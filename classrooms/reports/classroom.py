"""The class's page. Teachers mirror their screens, so what is about single children is a report of its own."""

from dataclasses import dataclass

from classrooms.models import Classroom, Student
from classrooms.reports.class_findings import Child, LowMiddle, Shared, by_kind, low_middles
from classrooms.reports.class_words import MissedPattern, MissedWord, missed_patterns, missed_words
from classrooms.reports.each_student import COLUMNS, StudentRow, student_rows
from classrooms.reports.findings import findings_by_student
from classrooms.reports.groups import Suggestion, suggest_groups
from classrooms.reports.history import History
from classrooms.reports.measures import Measure
from classrooms.reports.period import Period
from classrooms.reports.targets import Targets, class_targets
from classrooms.roster.short_names import short_names

MOST_WORDS = 10


@dataclass(frozen=True, slots=True)
class ClassReport:
    size: int
    period: Period
    missed_words: list[MissedWord]
    missed_patterns: list[MissedPattern]
    targets: Targets
    sessions: int


@dataclass(frozen=True, slots=True)
class StudentsReport:
    needs: list[Shared]
    low_middles: list[LowMiddle]
    growth: list[Shared]
    suggestion: Suggestion
    columns: list[Measure]
    rows: list[StudentRow]
    archived: list[Child]

    @property
    def has_figures(self) -> bool:
        return any(cell.basis for row in self.rows for cell in row.cells)


def class_report(classroom: Classroom, history: History, everyone: list[Student], for_the_wall: bool) -> ClassReport:
    """`everyone` includes those who have left."""
    names = short_names(everyone)
    return ClassReport(
        size=sum(student.classroom_id == classroom.pk and not student.archived_at for student in everyone),
        period=history.period,
        missed_words=missed_words(history, names, for_the_wall, MOST_WORDS),
        missed_patterns=missed_patterns(history, for_the_wall),
        targets=class_targets(history, names),
        sessions=len(history.sessions),
    )


def students_report(classroom: Classroom, history: History, everyone: list[Student]) -> StudentsReport:
    here = [student for student in everyone if student.classroom_id == classroom.pk]
    roster, names = [student for student in here if not student.archived_at], short_names(everyone)
    findings = findings_by_student(history, [student.pk for student in roster])
    needs = {student: its.needs for student, its in findings.items()}
    return StudentsReport(
        needs=by_kind({student: needs[student.pk] for student in roster}, names),
        low_middles=low_middles(history),
        growth=by_kind({student: findings[student.pk].growth for student in roster}, names),
        suggestion=suggest_groups(classroom, roster, needs, names, seed=max(history.sessions, default=0)),
        columns=COLUMNS,
        rows=student_rows(history, roster, names),
        archived=[Child(student.pk, names[student.pk]) for student in here if student.archived_at],
    )
