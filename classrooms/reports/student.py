"""One student's page."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from classrooms.analytics.story.evidence import WHOLE_SHARE
from classrooms.models import RecallAttempt, StoryWord, Student
from classrooms.reports import measures
from classrooms.reports.evidence import Group, read_groups, sessions_with
from classrooms.reports.figures import Figure, Series
from classrooms.reports.headlines import Finding, Headline, finding, headlines
from classrooms.reports.history import DatedSession, Tallies, read_history, sum_of
from classrooms.reports.stories import Story, read_stories
from classrooms.reports.vocabulary import Vocabulary, read_vocabulary
from classrooms.roster.short_names import short_names

SESSIONS_LATELY = 3  # of each game


@dataclass(frozen=True, slots=True)
class TakingPart:
    played: int
    even_share: float

    @classmethod
    def of(cls, tallies: Tallies) -> "TakingPart":
        return cls(sum_of(tallies, "played"), sum_of(tallies, "share") / WHOLE_SHARE)


@dataclass(frozen=True, slots=True)
class StudentReport:
    name: str
    next_student: int | None
    sessions: int
    supports: dict[str, str]
    finding: Finding
    headlines: list[list[Headline]]
    taking_part: TakingPart
    vocabulary: Vocabulary
    bands: list[Figure]
    prompted: Figure
    recall_splits: list[Figure]
    names_by_level: dict[int, list[Figure]]
    latest_story: tuple[DatedSession, Story] | None
    words_lately: list[Group]
    names_lately: list[Group]


def student_report(student: Student) -> StudentReport:
    roster = list(student.classroom.students.enrolled())
    names = short_names({student, *roster})
    history = read_history(student.classroom, following=[student.pk])
    tallies, supports = history.of(student.pk), supports_of(student)
    leading = headlines(history, tallies, supports)
    story_sessions = sessions_with(tallies, "words")

    def overall(some: list[measures.Measure]) -> list[Figure]:
        return [Series(measure, tallies).overall for measure in some]

    by_level = {level: overall(some) for level, some in measures.NAMES_BY_LEVEL.items()}
    return StudentReport(
        name=names[student.pk],
        next_student=_next(student, roster),
        sessions=len(tallies),
        supports=supports,
        finding=finding(leading, names[student.pk]),
        headlines=leading,
        taking_part=TakingPart.of(tallies),
        vocabulary=read_vocabulary(history, student.pk),
        bands=overall(measures.BANDS),
        prompted=Series(measures.PROMPTED, tallies).overall,
        recall_splits=overall([measures.RECALL, *measures.RECALL_SPLITS]),
        names_by_level={level: figures for level, figures in by_level.items() if any(f.chances for f in figures)},
        latest_story=_latest_story(student, tallies, names),
        words_lately=read_groups(student.pk, tallies, story_sessions[:SESSIONS_LATELY], "words"),
        names_lately=read_groups(student.pk, tallies, sessions_with(tallies, "names")[:SESSIONS_LATELY], "names"),
    )


def _next(student: Student, roster: list[Student]) -> int | None:
    return roster[(roster.index(student) + 1) % len(roster)].pk if student in roster and len(roster) > 1 else None


def supports_of(student: Student) -> dict[str, str]:
    """The student's present supports, by the kind of figure that they touch."""
    pace = student.get_pace_display() if student.pace is not None else ""
    level = student.get_level_display() if student.level else ""
    touching = {"words": [pace], "recalls": [pace, student.get_cue_display()], "names": [pace, level]}
    return {source: ", ".join(filter(None, supports)).lower() for source, supports in touching.items()}


def _latest_story(student: Student, tallies: Tallies, names: dict[int, str]) -> tuple[DatedSession, Story] | None:
    """The last one that reached its recall, if any did: a hand in progress may be a single word."""
    here = [session for session in sessions_with(tallies, "words", measures.PLAYED) if not session.is_elsewhere]
    for session in here[:1]:
        own_words = StoryWord.objects.filter(seat__student=student, session=session.id, sentence__isnull=False)
        recalled = RecallAttempt.objects.filter(seat=OuterRef("seat"), session=session.id, deal=OuterRef("deal"))
        if place := own_words.order_by(Exists(recalled), "seat_id", "seq").values_list("table", "deal").last():
            story = read_stories(names, session=session.id, table=place[0], deal=place[1]).get(place)
            return (session, story) if story else None
    return None
