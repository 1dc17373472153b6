"""The whole class's figures, sessions and stories. It names no child, so it can be on the wall."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

from django.db.models import Avg, Count, Exists, OuterRef, Subquery

from classrooms.models import Classroom, ClassSession, Seat, StorySentence
from classrooms.reports.figures import counted
from classrooms.reports.flags import deals_with_harm, flagged_hands
from classrooms.reports.headlines import CAVEATS, FAMILIES, Finding, Headline, finding, headlines
from classrooms.reports.history import DatedSession, History
from classrooms.reports.measures import CUED_RECALLS, LETTERS
from classrooms.reports.period import Period
from classrooms.reports.stories import with_capital

MOST_STORIES = 3


@dataclass(frozen=True, slots=True)
class SessionRow:
    session: DatedSession
    students: int
    summary: str


@dataclass(frozen=True, slots=True)
class ClassOverTime:
    period: Period
    finding: Finding
    headlines: list[list[Headline]]
    sessions: list[SessionRow]  # latest first
    stories: list[str]

    @property
    def explanations(self) -> list[tuple[str, str]]:
        measures = [headline.series.measure for family in self.headlines for headline in family]
        return [(measure.title, measure.about) for measure in measures]


def class_over_time(classroom: Classroom, history: History) -> ClassOverTime:
    pooled = history.of_class(_shared_keys(history))
    leading = headlines(history, pooled, supports={}, students=max(1, len(history.by_student)))
    return ClassOverTime(
        period=history.period,
        finding=finding(leading, "the class"),
        headlines=leading,
        sessions=_session_rows(classroom, history),
        stories=_latest_stories(classroom, history),
    )


def _shared_keys(history: History) -> list[str]:
    """The class's figures may be on the wall, so none may be one child's, or show that somebody has a cue."""
    keys = [measure.key for family in FAMILIES for measure in family if measure not in CUED_RECALLS]

    def is_shared(key: str) -> bool:
        having = (tallies for tallies in history.by_student.values() if any(key in each for each in tallies.values()))
        return len(list(islice(having, 2))) == 2

    return [key for key in keys if is_shared(key)] + [key for key, _, _ in CAVEATS.values()]


def _session_rows(classroom: Classroom, history: History) -> list[SessionRow]:
    helped = Seat.objects.filter(table__session__classroom=classroom).exclude(computer="").values("table")
    sentences = StorySentence.objects.filter(session__classroom=classroom).exclude(table__in=helped)
    averages = sentences.values_list("session").annotate(Count("pk"), Avg("length"))
    lengths = {pk: (number, length) for pk, number, length in averages}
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
    in_doubt = deals_with_harm(tables) | flagged_hands(tables)
    fit = (story for deal, story in stories.items() if deal not in in_doubt)  # the page may be on the wall
    longest = sorted(fit, key=lambda story: -sum(text.count(" ") + 1 for text in story))[:MOST_STORIES]
    return [
        " ".join(with_capital(word, opens_sentence=not at) for text in story for at, word in enumerate(text.split()))
        for story in longest
    ]
