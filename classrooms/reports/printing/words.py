"""Which of a child's words may go home, and the earliest, the latest and those to practice."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import accumulate, islice
from typing import NamedTuple

from django.db.models import F, Q

from classrooms.analytics.story.evidence import FORCING_CARDS
from classrooms.hosting.house import house_words
from classrooms.models import Classroom, Seat, StoryWord, Student
from classrooms.reports.flags import deals_with_harm
from classrooms.reports.history import DatedSession, Tallies
from classrooms.reports.measures import PLAYED
from games.lexicon.dictionary import dictionary
from games.lexicon.letters import squash, without_clitic
from games.lexicon.unsuitable import word_filter
from games.live import log
from games.rules.events import Flagged
from games.rules.story.game import STORY
from games.rules.text import plain

WORDS_AT_EACH_END = 8
SESSIONS_AT_EACH_END = 2
LONGEST_PRINTED_WORD = 18
LETTERS_A_BOX = 72
BAND_ORDER = {"rare": 0, "less_common": 1, "everyday": 2}
_MAY_GO_HOME = (StoryWord.Status.PLAYED, StoryWord.Status.NOT_PLAYED)  # the last if the teacher set the intended word


class PlayedWord(NamedTuple):
    session: int
    text: str
    card: str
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
        tables = Seat.objects.filter(student__in=tallies).values("table")
        flags = log.find(STORY, tables, Flagged)
        self._flagged = {(table, event.about) for table, _, event in flags if isinstance(event, Flagged)}
        self._in_doubt = deals_with_harm(tables)
        elsewhere = [session.id for own in tallies.values() for session in own if session.is_elsewhere]
        classmates = Seat.objects.filter(Q(table__in=tables) | Q(table__session__in=elsewhere)).values("student")
        self._house = house_words(classroom, Student.objects.filter(Q(classroom=classroom) | Q(pk__in=classmates)))
        self.is_fit = cache(self._is_fit)

    def samples(self) -> dict[int, list[Sample]]:
        """The earliest and the latest, or one sample if only one has words. The same rule chooses at both ends."""
        ends = {student: _ends(tallies) for student, tallies in self._tallies.items()}
        sessions = {session.id for both in ends.values() for end in both for session in end}
        own = Q(kind=StoryWord.Kind.CONTENT, prompted="", final=F("meant"))  # and spelled right
        words = self._read("final", Q(own, session__in=sessions), ends)
        samples = {student: [self._sample(end, words[student]) for end in both] for student, both in ends.items()}
        return {student: [sample for sample in both if sample.words] for student, both in samples.items()}

    def to_practice(self, students: Collection[int], most: int | None = None) -> dict[int, list[str]]:
        """Rightly spelled: the most missed first, then the latest."""
        is_a_word = ~Q(kind=StoryWord.Kind.NAME) | ~Q(prompted="")
        sessions = set[int]().union(*(self._sessions[student] for student in students))
        words = self._read("meant", Q(is_a_word, confirmed_miss=True, session__in=sessions), students)
        misses = {student: Counter(word.text for word in reversed(words[student])) for student in students}
        return {student: self._first(dict(own.most_common()), most) for student, own in misses.items()}

    def _read(self, text: str, condition: Q, students: Collection[int]) -> defaultdict[int, list[PlayedWord]]:
        words = StoryWord.objects.filter(condition, seat__student__in=students, status__in=_MAY_GO_HOME)
        fields = "table", "deal", "seq", "session", "seat__student", text, "card", "band"
        rows = words.exclude(**{text: ""}).order_by("table_id", "seq").values_list(*fields)
        by_student, written = defaultdict(list), cache(dictionary().written)
        for table, deal, seq, session, student, word, card, band in rows:
            is_in_doubt = (table, seq) in self._flagged or (table, deal) in self._in_doubt
            if session in self._sessions[student] and not is_in_doubt:
                by_student[student].append(PlayedWord(session, written(word), card, band))
        return by_student

    def _sample(self, sessions: list[DatedSession], words: list[PlayedWord]) -> Sample:
        ids = {session.id for session in sessions}
        ranked = sorted((word for word in words if word.session in ids), key=_most_telling_first)
        chosen = self._first(dict.fromkeys(word.text for word in ranked), WORDS_AT_EACH_END)
        return Sample(sessions[0].day, sessions[-1].day, one_box_of(chosen))

    def _first(self, words: Iterable[str], most: int | None) -> list[str]:
        return list(islice(filter(self.is_fit, words), most))

    def _is_fit(self, word: str) -> bool:
        """Stricter than the table: "rose" is a fine word, but not on this page if Rose is in the class."""
        stem = without_clitic(plain(word))
        parts = {squash(part) for part in (stem, *stem.split("-"))}
        if any({part, part.removesuffix("s")} & self._house.classmates for part in parts):
            return False
        is_blocked = word_filter().lists(stem) or self._house.blocks(stem)
        return 0 < len(word) <= LONGEST_PRINTED_WORD and not is_blocked


def one_box_of(words: list[str]) -> list[str]:
    """Fewer words if they are long, so that the sheet cannot overflow."""
    return [word for word, letters in zip(words, accumulate(map(len, words)), strict=True) if letters <= LETTERS_A_BOX]


def _ends(tallies: Tallies) -> list[list[DatedSession]]:
    sessions = [session for session, counts in tallies.items() if counts.get(PLAYED.key, (0,))[0]]
    if size := min(SESSIONS_AT_EACH_END, len(sessions) // 2):
        return [sessions[:size], sessions[-size:]]
    return [sessions] if sessions else []


def _most_telling_first(word: PlayedWord) -> tuple[bool, int, int]:
    return word.card in FORCING_CARDS, BAND_ORDER[word.band], -len(word.text)
