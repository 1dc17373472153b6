"""One page for each family, in its language. Nothing on it is about another child."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.utils import translation
from django.utils.translation import gettext, ngettext

from classrooms.models import Classroom, FamilyComment, Student
from classrooms.reports.findings import Findings, findings_by_student
from classrooms.reports.history import History, Tallies, sum_of
from classrooms.reports.measures import FIRST_TRY, PLAYED
from classrooms.reports.printing.comments import comments_for
from classrooms.reports.printing.words import Sample, WordsForHome

FEWEST_SESSIONS = 2  # one day's play is too little to find anything in
WORDS_FOR_HOME = 6
MOST_PARAGRAPHS = 4


@dataclass(frozen=True, slots=True)
class Point:
    title: str
    text: str
    words: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class FamilyPage:
    student: Student
    comment: FamilyComment
    days: list[date]  # one for each session
    samples: list[Sample]
    strength: Point | None
    at_home: Point

    @property
    def is_a_start(self) -> bool:
        return len(self.days) < FEWEST_SESSIONS

    @property
    def paragraphs(self) -> list[str]:
        """The last ones run together, since each break costs a line of the sheet."""
        lines = [line for line in self.comment.text.splitlines() if line.strip()]
        return [*lines[: MOST_PARAGRAPHS - 1], " ".join(lines[MOST_PARAGRAPHS - 1 :])][: len(lines)]


def family_pages(classroom: Classroom, students: Sequence[Student], history: History) -> list[FamilyPage]:
    """`history` is the whole class's, even for one student, so that a page is the same however it is printed."""
    tallies = {student.pk: history.of(student.pk) for student in students}
    words = WordsForHome(classroom, tallies)
    samples, to_practice = words.samples(), words.to_practice()
    findings, comments = findings_by_student(history, list(tallies)), comments_for(classroom, students)
    pages = []
    for student in students:
        own = tallies[student.pk]
        found = findings[student.pk] if len(own) >= FEWEST_SESSIONS else Findings([], [], [])
        with translation.override(comments[student.pk].language):
            points = _strength(found, own), _at_home(found, to_practice[student.pk], words)
        days = [session.day for session in own]
        pages.append(FamilyPage(student, comments[student.pk], days, samples[student.pk], *points))
    return pages


def _strength(found: Findings, tallies: Tallies) -> Point | None:
    if best := next(iter(found.growth + found.strengths), None):
        return Point(best.title, best.sentence)
    if played := sum_of(tallies, PLAYED.key):
        added = ngettext(
            "Added %(count)s word to the stories that the class wrote together.",
            "Added %(count)s words to the stories that the class wrote together.",
            played,
        )
        return Point(gettext("Joining in"), added % {"count": played})
    return Point(gettext("Joining in"), gettext("Took a seat at the table for our word games.")) if tallies else None


def _at_home(found: Findings, to_practice: list[str], words: WordsForHome) -> Point:
    if need := next((need for need in found.needs if need.at_home), None):
        # The teacher may see any word that was missed. A family sees only those that may go home.
        fit = [word for word in need.words if word in to_practice or word in need.advice.examples]
        own = to_practice if need.kind == FIRST_TRY.key else list(filter(words.is_fit, fit))
        return Point(need.title, need.at_home, own[:WORDS_FOR_HOME])
    activity = gettext(
        "Take turns adding one word at a time until you have a silly sentence, then try to say it all from memory. "
        "Five minutes is plenty, in any language that you speak at home."
    )
    return Point(gettext("Make up a story together"), activity)
