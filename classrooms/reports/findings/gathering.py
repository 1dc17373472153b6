"""Puts a student's findings together, with one query for one student or for a whole class."""

from collections.abc import Collection

from classrooms.reports.findings.changes import changes
from classrooms.reports.findings.finding import Findings
from classrooms.reports.findings.lately import Classmates, Lately
from classrooms.reports.findings.needs import literacy_needs, turns_need
from classrooms.reports.findings.spelling import Miss, read_misses
from classrooms.reports.findings.strengths import strengths
from classrooms.reports.history import History, Tallies


def findings_of(history: History, student_id: int) -> Findings:
    """Give it the whole class's history, since some needs are judged against the class middle."""
    return findings_by_student(history, [student_id])[student_id]


def findings_by_student(history: History, student_ids: Collection[int]) -> dict[int, Findings]:
    """Use this for several students, and not `findings_of` in a loop."""
    classmates = Classmates(history)
    students = {student: classmates.lately(student) for student in student_ids}
    misses = read_misses(students)
    return {
        student: _findings(history.of(student), lately, classmates, misses.get(student, []))
        for student, lately in students.items()
    }


def _findings(tallies: Tallies, lately: Lately, classmates: Classmates, misses: list[Miss]) -> Findings:
    growth, falls = changes(tallies)
    needs = literacy_needs(lately, classmates, misses)
    needs += [fall for fall in falls if all(fall.kind != need.kind for need in needs)]
    needs += turns_need(lately)  # last, so that a need in reading or writing always leads
    return Findings(needs, growth, strengths(lately, classmates, needs))
