"""The class's page."""

from dataclasses import dataclass

from django.db.models import Avg, Count

from classrooms.models import Classroom, StorySentence, Student
from classrooms.reports.figures import Series, counted
from classrooms.reports.headlines import FAMILIES, KEYS, Finding, Headline, finding, headlines
from classrooms.reports.history import DatedSession, History, Tallies, read_history, sum_of
from classrooms.reports.stories import Story, read_stories
from classrooms.reports.student import TakingPart, supports_of
from classrooms.roster.short_names import short_names

COLUMNS = ["Dictionary words, first try", "Less common words", "Story recall", "Letters found a name"]
MOST_STORIES = 3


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


@dataclass(frozen=True, slots=True)
class SessionRow:
    session: DatedSession
    students: int
    summary: str


@dataclass(frozen=True, slots=True)
class ClassReport:
    finding: Finding
    headlines: list[Headline]
    students: list[StudentRow]
    sessions: list[SessionRow]  # latest first
    stories: list[Story]
    columns = COLUMNS


def class_report(classroom: Classroom) -> ClassReport:
    roster = list(classroom.students.all())
    names = short_names(roster)
    history = read_history(classroom)
    pooled = history.of_class([*KEYS, "played"])
    leading = headlines(history, pooled, supports={}, students=max(1, len(history.by_student)))
    return ClassReport(
        finding=finding(leading, "the class"),
        headlines=leading,
        students=[_student_row(student, names[student.pk], history.of(student.pk)) for student in roster],
        sessions=_session_rows(classroom, history, pooled),
        stories=_latest_stories(pooled, names),
    )


def _student_row(student: Student, name: str, tallies: Tallies) -> StudentRow:
    supports, cells = supports_of(student), []
    for family in FAMILIES:
        every = [Series(measure, tallies) for measure in family]
        # Of the cues or the levels, the one that was used last.
        series = max(every, key=lambda each: each.points[-1][0].day.toordinal() if each.points else 0)
        variant = series.measure.title.partition(", ")[2] if len(family) > 1 and series.points else ""
        cells.append(Cell(series, variant, supports[series.measure.source]))
    return StudentRow(student.pk, name, TakingPart.of(tallies), cells)


def _session_rows(classroom: Classroom, history: History, pooled: Tallies) -> list[SessionRow]:
    sentences = StorySentence.objects.filter(session__classroom=classroom).values_list("session")
    lengths = {pk: (number, length) for pk, number, length in sentences.annotate(Count("pk"), Avg("length"))}
    rows = []
    for session, counts in reversed(pooled.items()):
        if session.id in lengths:
            number, length = lengths[session.id]
            summary = f"{counted(number, 'sentence')}, {length:.1f} words on average"
        else:
            names = sum(counts[key][1] for key in ("letters_1", "letters_2") if key in counts)
            summary = counted(names, "name") if names else ""
        rows.append(SessionRow(session, sum(session in tallies for tallies in history.by_student.values()), summary))
    return rows


def _latest_stories(pooled: Tallies, names: dict[int, str]) -> list[Story]:
    """The longest of the latest Story session."""
    for session in reversed(pooled):
        if sum_of({session: pooled[session]}, "played"):
            stories = read_stories(names, session=session.id).values()
            return sorted(stories, key=lambda story: -sum(len(sentence.words) for sentence in story))[:MOST_STORIES]
    return []
