"""The teacher's target words: which were used, and by whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, Exists, OuterRef, QuerySet

from classrooms.analytics.story.evidence import COUNTED
from classrooms.models import ClassSession, StoryWord, Student, Tally
from classrooms.models.corrections import is_left_out
from classrooms.reports.history import History
from classrooms.roster.short_names import short_names
from games.rules.text import plain

SESSIONS_LATELY = 6  # of those that had target words


@dataclass(frozen=True, slots=True)
class TargetUse:
    word: str
    times: int
    students: int
    names: str  # not on a student's page
    who: list[tuple[int, str]]  # the same students, with their ids


@dataclass(frozen=True, slots=True)
class Targets:
    used: list[TargetUse]  # the most used first
    unused: list[str]
    sessions: int

    @property
    def total(self) -> int:
        return len(self.used) + len(self.unused)


def session_targets(session: ClassSession) -> Targets:
    names = short_names(Student.objects.ever_in(session.classroom))
    return _targets([session.target_words], StoryWord.objects.filter(session=session), names)


def class_targets(history: History, names: dict[int, str]) -> Targets:
    """The class's page may be on the wall, so it gives away no word that is being recalled."""
    over = ClassSession.objects.filter(pk__in=history.sessions, status=ClassSession.Status.CLOSED)
    lists = _lists_lately(over)
    return _targets(list(lists.values()), StoryWord.objects.filter(session__in=lists).exclude(is_left_out()), names)


def student_targets(student: Student, history: History) -> Targets:
    """Only the lists of this classroom's sessions that the student played in."""
    played = student.classroom.sessions.filter(pk__in=[session.id for session in history.of(student.pk)])
    lists = _lists_lately(played)
    return _targets(list(lists.values()), StoryWord.objects.filter(session__in=lists, seat__student=student), {})


def _lists_lately(sessions: QuerySet[ClassSession]) -> dict[int, str]:
    has_play = Exists(Tally.objects.filter(session=OuterRef("pk")))
    played = sessions.filter(has_play, game="story").exclude(target_words="")
    return dict(played.order_by("-opened_at").values_list("pk", "target_words")[:SESSIONS_LATELY])


def _targets(lists: list[str], words: QuerySet[StoryWord], names: dict[int, str]) -> Targets:
    """A hand that was resumed under another list can hold a target word that is on none of `lists`."""
    words = words.filter(status__in=COUNTED, seat__computer="").exclude(target="")
    rows = list(words.values_list("target", "seat__student").annotate(Count("pk")))
    users: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for target, student, times in rows:
        users[plain(target)][student] += times
    listed = _once_each([*"\n".join(lists).split(), *sorted(target for target, _, _ in rows)])
    used = [_use(word, users[key], names) for key, word in listed.items() if key in users]
    unused = [word for key, word in listed.items() if key not in users]
    return Targets(sorted(used, key=lambda use: -use.times), unused, len(lists))


def _once_each(words: Iterable[str]) -> dict[str, str]:
    return {plain(word): word for word in words}


def _use(word: str, users: Counter[int], names: dict[int, str]) -> TargetUse:
    named = (names[user] + (f" ×{times}" if times > 1 else "") for user, times in users.items() if user in names)
    who = sorted(((user, names[user]) for user in users if user in names), key=lambda user: user[1])
    return TargetUse(word, users.total(), len(users), ", ".join(sorted(named)), who)
