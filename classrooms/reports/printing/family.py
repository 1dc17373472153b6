"""One page for each family, in its language. Nothing on it is about another child."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from django.utils import translation
from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext

from classrooms.models import Classroom, FamilyComment, Student
from classrooms.reports.findings import Finding, Findings, findings_by_student
from classrooms.reports.history import History, Tallies, sum_of
from classrooms.reports.measures import FIRST_TRY, PLAYED
from classrooms.reports.printing.comments import comments_for
from classrooms.reports.printing.words import Sample, WordsForHome, one_box_of

FEWEST_SESSIONS = 2  # one day's play is too little to find anything in
WORDS_FOR_HOME = 6
MOST_PARAGRAPHS = 4
# What each size of type has room for, in the widest letters: a name, and a comment with a line's worth for each break
LONGEST_SHORT_NAME, A_LINE = 26, 40
COMMENT_ROOM = {"roomy": 160, "snug": 380}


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
    def first_day(self) -> str:
        return _written(self.days[0], "DATE_FORMAT", self.comment.language)

    @property
    def last_day(self) -> str:
        return _written(self.days[-1], "DATE_FORMAT", self.comment.language)

    @property
    def dated_words(self) -> list[tuple[str, list[str]]]:
        def when(sample: Sample) -> str:
            days = sorted({sample.first, sample.last})
            return " – ".join(_written(day, "MONTH_DAY_FORMAT", self.comment.language) for day in days)

        return [(when(sample), sample.words) for sample in self.samples]

    @property
    def density(self) -> str:
        """The largest type in which the page is sure to be one sheet."""
        needed = len(self.comment.text) + A_LINE * len(self.paragraphs[1:])
        if len(self.student.full_name) > LONGEST_SHORT_NAME:
            return "tight"
        return next((density for density, room in COMMENT_ROOM.items() if needed <= room), "tight")

    @property
    def paragraphs(self) -> list[str]:
        """The last ones run together, since each break costs a line of the sheet."""
        lines = [line for line in self.comment.text.splitlines() if line.strip()]
        return [*lines[: MOST_PARAGRAPHS - 1], " ".join(lines[MOST_PARAGRAPHS - 1 :])][: len(lines)]


def family_pages(classroom: Classroom, students: Sequence[Student], history: History) -> list[FamilyPage]:
    """`history` is the whole class's, even for one student, so that a page is the same however it is printed."""
    tallies = {student.pk: history.of(student.pk) for student in students}
    words = WordsForHome(classroom, tallies)
    samples, comments = words.samples(), comments_for(classroom, students)
    findings = findings_by_student(history, [pk for pk, own in tallies.items() if len(own) >= FEWEST_SESSIONS])
    needs = {pk: next((need for need in found.needs if need.at_home), None) for pk, found in findings.items()}
    to_practice = words.to_practice(
        [pk for pk, need in needs.items() if need and need.figure.measure.source == "words"]
    )
    pages = []
    for student in students:
        pk = student.pk
        with translation.override(comments[pk].language):
            strength = _strength(findings.get(pk), tallies[pk])
            at_home = _at_home(needs.get(pk), to_practice.get(pk, []), words)
        days = [session.day for session in tallies[pk]]
        pages.append(FamilyPage(student, comments[pk], days, samples[pk], strength, at_home))
    return pages


@lru_cache(maxsize=1024)  # a class shares its dates, and Django is slow to write one
def _written(day: date, form: str, language: str) -> str:
    with translation.override(language):
        return date_format(day, form)


def _strength(found: Findings | None, tallies: Tallies) -> Point | None:
    if found and (best := next(iter(found.growth + found.strengths), None)):
        return Point(best.title, best.sentence)
    if played := sum_of(tallies, PLAYED.key):
        added = ngettext(
            "Added %(count)s word to the stories that the class wrote together.",
            "Added %(count)s words to the stories that the class wrote together.",
            played,
        )
        return Point(gettext("Joining in"), added % {"count": played})
    return Point(gettext("Joining in"), gettext("Took a seat at the table for our word games.")) if tallies else None


def _at_home(need: Finding | None, to_practice: list[str], words: WordsForHome) -> Point:
    if need:
        # The teacher may see any word that was missed. A family sees only those that may go home.
        fit = [word for word in need.words if word in to_practice or word in need.advice.examples]
        own = to_practice if need.kind == FIRST_TRY.key else list(filter(words.is_fit, fit))
        return Point(need.title, need.at_home, one_box_of(own[:WORDS_FOR_HOME]))
    activity = gettext(
        "Take turns adding one word at a time until you have a silly sentence, then try to say it all from memory. "
        "Five minutes is plenty, in any language that you speak at home."
    )
    return Point(gettext("Make up a story together"), activity)
