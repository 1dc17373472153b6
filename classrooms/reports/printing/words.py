"""Which of a child's words may go home, and the earliest, the latest and those to practice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import islice
from typing import NamedTuple

from django.db.models import Q

from classrooms.analytics.story.evidence import FORCING_CARDS
from classrooms.hosting.house import house_words
from classrooms.models import Classroom, Seat, StoryWord, Student
from classrooms.reports.flags import deals_in_doubt
from classrooms.reports.history import DatedSession, Tallies
from classrooms.reports.measures import PLAYED
from games.lexicon.letters import squash, without_clitic
from games.live import log
from games.rules.events import Flagged, TakenBack
from games.rules.story.game import STORY
from games.rules.text import plain

WORDS_AT_EACH_END = 8
SESSIONS_AT_EACH_END = 2
LONGEST_PRINTED_WORD = 18
BAND_ORDER = {"rare": 0, "less_common": 1, "everyday": 2}


class PlayedWord(NamedTuple):
    table: int
    deal: int
    seq: int
    session: int
    student: int
    text: str
    card: str
    kind: str
    band: str


@dataclass(frozen=True, slots=True)
class Sample:
    first: date
    last: date
    words: list[str]


class WordsForHome:
    """Reads for all the given students at once. A word counts only in a session that is among the student's tallies."""

    def __init__(self, classroom: Classroom, tallies: Mapping[int, Tallies]) -> None:
        self._tallies = tallies
        self._sessions = {student: {session.id for session in own} for student, own in tallies.items()}
        seats = Seat.objects.filter(student__in=tallies)
        tables = set(seats.filter(table__session__game=STORY.slug).values_list("table", flat=True))
        flags = log.find(STORY, tables, Flagged, TakenBack)
        self._flagged = {(table, event.about) for table, _, event in flags if isinstance(event, Flagged | TakenBack)}
        self._in_doubt = deals_in_doubt([], tables)
        classrooms = {classroom.pk, *seats.values_list("table__session__classroom", flat=True).distinct()}
        moved_on = Seat.objects.filter(table__in=tables).values("student")
        self._house = house_words(classroom, Student.objects.filter(Q(classroom__in=classrooms) | Q(pk__in=moved_on)))
        self.is_fit = cache(self._is_fit)

    def samples(self) -> dict[int, list[Sample]]:
        """The earliest and the latest, or one sample if only one has words. The same rule chooses at both ends."""
        ends = {student: _ends(tallies) for student, tallies in self._tallies.items()}
        sessions = {session.id for both in ends.values() for end in both for session in end}
        words = self._read("final", ~Q(lemma=""), session__in=sessions, prompted="", corrected="")
        samples = {student: [self._sample(end, words[student]) for end in both] for student, both in ends.items()}
        return {student: [sample for sample in both if sample.words] for student, both in samples.items()}

    def to_practice(self, most: int | None = None) -> dict[int, list[str]]:
        """Rightly spelled: the most missed first, then the latest."""
        words = self._read("meant", ~Q(lemma="") | ~Q(prompted="") | ~Q(corrected=""), confirmed_miss=True)
        misses = {student: Counter(word.text for word in reversed(words[student])) for student in self._tallies}
        return {student: self._first(dict(own.most_common()), most) for student, own in misses.items()}

    def _read(self, text: str, condition: Q, **where: object) -> defaultdict[int, list[PlayedWord]]:
        words = StoryWord.objects.filter(condition, seat__student__in=self._tallies, **where)
        fields = "table", "deal", "seq", "session", "seat__student", text, "card", "kind", "band"
        statuses = StoryWord.Status.PLAYED, StoryWord.Status.NOT_PLAYED  # the second, once the teacher sets its word
        played = words.filter(status__in=statuses).exclude(meant="").order_by("table_id", "seq")
        by_student = defaultdict(list)
        for table, deal, seq, session, student, word, *rest in played.values_list(*fields):
            if session in self._sessions[student] and not (
                (table, seq) in self._flagged or (table, deal) in self._in_doubt
            ):
                by_student[student].append(PlayedWord(table, deal, seq, session, student, _as_listed(word), *rest))
        return by_student

    def _sample(self, sessions: list[DatedSession], words: list[PlayedWord]) -> Sample:
        ids = {session.id for session in sessions}
        ranked = sorted((word for word in words if word.session in ids), key=_most_telling_first)
        chosen = self._first(dict.fromkeys(word.text for word in ranked), WORDS_AT_EACH_END)
        return Sample(sessions[0].day, sessions[-1].day, chosen)

    def _first(self, words: Iterable[str], most: int | None) -> list[str]:
        return list(islice(filter(self.is_fit, words), most))

    def _is_fit(self, word: str) -> bool:
        """Stricter than the table: "rose" is a fine word, but not on this page if Rose is in the class."""
        stem = without_clitic(plain(word))
        parts = {squash(part) for part in (stem, *stem.split("-"))}
        if any({part, part.removesuffix("s")} & self._house.classmates for part in parts):
            return False
        return 0 < len(word) <= LONGEST_PRINTED_WORD and not self._house.refuses(plain(word))


def _ends(tallies: Tallies) -> list[list[DatedSession]]:
    sessions = [session for session, counts in tallies.items() if counts.get(PLAYED.key, (0,))[0]]
    if size := min(SESSIONS_AT_EACH_END, len(sessions) // 2):
        return [sessions[:size], sessions[-size:]]
    return [sessions] if sessions else []


def _most_telling_first(word: PlayedWord) -> tuple[bool, bool, int, int]:
    return word.kind != StoryWord.Kind.CONTENT, word.card in FORCING_CARDS, BAND_ORDER[word.band], -len(word.text)


def _as_listed(word: str) -> str:
    """Children type capitals at random, and only "I" needs one."""
    return word.capitalize() if word.lower().partition("'")[0] == "i" else word.lower()
