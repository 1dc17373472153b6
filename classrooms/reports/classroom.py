"""The class's page. Teachers mirror their screens, so it holds no figure of any one child."""

from dataclasses import dataclass

from django.db.models import Avg, Count, Exists, OuterRef

from classrooms.models import Classroom, ClassSession, StorySentence, Student
from classrooms.reports.figures import counted
from classrooms.reports.headlines import CAVEATS, FAMILIES, Finding, Headline, finding, headlines
from classrooms.reports.history import DatedSession, History, read_history
from classrooms.reports.measures import CUED_RECALLS, LETTERS
from classrooms.reports.stories import Story, read_stories
from classrooms.roster.short_names import short_names

MOST_STORIES = 3


@dataclass(frozen=True, slots=True)
class SessionRow:
    session: DatedSession
    students: int
    summary: str


@dataclass(frozen=True, slots=True)
class ClassReport:
    finding: Finding
    headlines: list[list[Headline]]
    students: list[tuple[int, str]]
    archived: list[tuple[int, str]]
    sessions: list[SessionRow]  # latest first
    stories: list[Story]


def class_report(classroom: Classroom) -> ClassReport:
    everyone = list(Student.objects.ever_in(classroom))
    roster = [student for student in everyone if student.classroom_id == classroom.pk]
    enrolled = short_names(student for student in roster if not student.archived_at)
    names = short_names(everyone)
    history = read_history(classroom)
    pooled = history.of_class(_shared_keys(history))
    leading = headlines(history, pooled, supports={}, students=max(1, len(history.by_student)))
    return ClassReport(
        finding=finding(leading, "the class"),
        headlines=leading,
        students=[(student.pk, enrolled[student.pk]) for student in roster if not student.archived_at],
        archived=[(student.pk, names[student.pk]) for student in roster if student.archived_at],
        sessions=_session_rows(classroom, history),
        stories=_latest_stories(classroom, names),
    )


def _shared_keys(history: History) -> list[str]:
    """The class's figures may be on the wall, so none may be one child's, or show that somebody has a cue."""
    keys = [measure.key for family in FAMILIES for measure in family if measure not in CUED_RECALLS]

    def students_with(key: str) -> int:
        return sum(any(key in counts for counts in tallies.values()) for tallies in history.by_student.values())

    return [key for key in keys if students_with(key) > 1] + [key for key, _, _ in CAVEATS.values()]


def _session_rows(classroom: Classroom, history: History) -> list[SessionRow]:
    sentences = StorySentence.objects.filter(session__classroom=classroom).values_list("session")
    lengths = {pk: (number, length) for pk, number, length in sentences.annotate(Count("pk"), Avg("length"))}
    rows = []
    for session in reversed(history.sessions.values()):
        everyone = [tallies[session] for tallies in history.by_student.values() if session in tallies]
        if session.id in lengths:
            number, length = lengths[session.id]
            summary = f"{counted(number, 'sentence')}, {length:.1f} words on average"
        else:
            names = sum(counts[each.key][1] for counts in everyone for each in LETTERS if each.key in counts)
            summary = counted(names, "name") if names else ""
        rows.append(SessionRow(session, len(everyone), summary))
    return rows


def _latest_stories(classroom: Classroom, names: dict[int, str]) -> list[Story]:
    """The longest of the last session that is over. One under way could give away a story that is being recalled."""
    over = classroom.sessions.filter(status=ClassSession.Status.CLOSED).exclude(ending=ClassSession.Ending.KEEP)
    latest = over.filter(Exists(StorySentence.objects.filter(session=OuterRef("pk")))).first()
    stories = read_stories(names, session=latest).values() if latest else []
    return sorted(stories, key=lambda story: -sum(len(sentence.words) for sentence in story))[:MOST_STORIES]
