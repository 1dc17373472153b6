"""The class's page. Teachers mirror their screens, so what is about single children is a report of its own."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

from django.db.models import Avg, Count, Exists, OuterRef, Subquery

from classrooms.models import Classroom, ClassSession, StorySentence, Student
from classrooms.reports.class_findings import Child, LowMiddle, Shared, by_kind, low_middles
from classrooms.reports.class_words import MissedPattern, MissedWord, missed_patterns, missed_words
from classrooms.reports.each_student import COLUMNS, StudentRow, student_rows
from classrooms.reports.figures import counted
from classrooms.reports.findings import findings_by_student
from classrooms.reports.flags import deals_in_doubt, flagged_words
from classrooms.reports.groups import Suggestion, suggest_groups
from classrooms.reports.headlines import CAVEATS, FAMILIES, Finding, Headline, finding, headlines
from classrooms.reports.history import DatedSession, History
from classrooms.reports.measures import CUED_RECALLS, LETTERS, Measure
from classrooms.reports.period import Period
from classrooms.reports.stories import with_capital
from classrooms.reports.targets import Targets, class_targets
from classrooms.roster.short_names import short_names

MOST_STORIES = 3
MOST_WORDS = 10


@dataclass(frozen=True, slots=True)
class SessionRow:
    session: DatedSession
    students: int
    summary: str


@dataclass(frozen=True, slots=True)
class ClassReport:
    size: int
    period: Period
    finding: Finding
    headlines: list[list[Headline]]
    missed_words: list[MissedWord]
    missed_patterns: list[MissedPattern]
    targets: Targets
    sessions: list[SessionRow]  # latest first
    stories: list[str]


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
    pooled = history.of_class(_shared_keys(history))
    leading = headlines(history, pooled, supports={}, students=max(1, len(history.by_student)))
    return ClassReport(
        size=sum(student.classroom_id == classroom.pk and not student.archived_at for student in everyone),
        period=history.period,
        finding=finding(leading, "the class"),
        headlines=leading,
        missed_words=missed_words(history, names, for_the_wall, MOST_WORDS),
        missed_patterns=missed_patterns(history, for_the_wall),
        targets=class_targets(history, names),
        sessions=_session_rows(classroom, history),
        stories=_latest_stories(classroom, history),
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


def _shared_keys(history: History) -> list[str]:
    """The class's figures may be on the wall, so none may be one child's, or show that somebody has a cue."""
    keys = [measure.key for family in FAMILIES for measure in family if measure not in CUED_RECALLS]

    def is_shared(key: str) -> bool:
        having = (tallies for tallies in history.by_student.values() if any(key in each for each in tallies.values()))
        return len(list(islice(having, 2))) == 2

    return [key for key in keys if is_shared(key)] + [key for key, _, _ in CAVEATS.values()]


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


def _latest_stories(classroom: Classroom, history: History) -> list[str]:
    """The longest of the last session that is over. One under way could give away a story that is being recalled."""
    over = classroom.sessions.filter(status=ClassSession.Status.CLOSED).exclude(ending=ClassSession.Ending.KEEP)
    written = over.filter(Exists(StorySentence.objects.filter(session=OuterRef("pk"))), pk__in=history.sessions)
    sentences = StorySentence.objects.filter(session=Subquery(written.values("pk")[:1])).order_by("table_id", "seq")
    stories = defaultdict(list)
    for table, deal, text, finished in sentences.values_list("table", "deal", "text", "finished"):
        stories[table, deal].append(text if finished else f"{text}…")
    tables = {table for table, _ in stories}
    in_doubt = deals_in_doubt([], tables) | {(word.table_id, word.deal) for word in flagged_words(tables)}
    fit = (story for deal, story in stories.items() if deal not in in_doubt)  # the page may be on the wall
    longest = sorted(fit, key=lambda story: -sum(text.count(" ") + 1 for text in story))[:MOST_STORIES]
    return [
        " ".join(with_capital(word, opens_sentence=not at) for text in story for at, word in enumerate(text.split()))
        for story in longest
    ]
