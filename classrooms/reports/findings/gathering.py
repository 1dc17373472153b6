"""Reads what findings need beyond the tallies, in the same number of queries for one student or for a class."""

from collections.abc import Collection

from django.utils.translation import gettext_noop

from classrooms.reports.figures import Series
from classrooms.reports.findings.finding import Advice, Finding, Findings
from classrooms.reports.history import History
from classrooms.reports.measures import PLAYED

ADDED = Advice("played", gettext_noop("Building stories"), gettext_noop("Added %(hits)s words to shared stories."), "")


def findings_of(history: History, student_id: int) -> Findings:
    """Give it the whole class's history, since some needs are judged against the class middle."""
    return findings_by_student(history, [student_id])[student_id]


def findings_by_student(history: History, student_ids: Collection[int]) -> dict[int, Findings]:
    """Use this for several students, and not `findings_of` in a loop."""
    played = {student: Series(PLAYED, history.of(student)).overall for student in student_ids}
    return {
        student: Findings([], [], [Finding(ADDED, (figure,), 0, {"hits": figure.total})] if figure.total else [])
        for student, figure in played.items()
    }
