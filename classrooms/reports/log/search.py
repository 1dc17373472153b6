"""A search of the log. It counts what each part holds, and then reads only the parts that a page needs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet, Value
from django.db.models.lookups import In

from classrooms.models import Classroom, LeftOutSession, Seat, StorySentence, StoryWord, Student
from classrooms.reports.history import dated_sessions
from classrooms.reports.log.kinds import NAMES, SENTENCES, WORDS, Kind, Line, as_sentence, sentence_key
from classrooms.reports.log.matching import containing
from classrooms.reports.period import ALL_DATES, Period

Part = tuple[int, int]  # a session, and the number of a deal at any of its tables

LEFT_OUT = "session left out for this student"
WITH_A_COMPUTER = "written with a computer player"


@dataclass(frozen=True, slots=True)
class Search:
    text: str = ""
    student: int | None = None
    game: str = ""
    kinds: tuple[Kind, ...] = (SENTENCES, WORDS, NAMES)
    with_taken_back: bool = False
    period: Period = ALL_DATES


class _Found(NamedTuple):
    order: tuple[int, ...]
    kind: Kind
    row: tuple[Any, ...]


class Log:
    """What a search finds, newest first. It can be counted and sliced, which is all that a `Paginator` asks."""

    def __init__(self, classroom: Classroom, search: Search, students: Iterable[Student]) -> None:
        """`students` are all who were ever in the classroom."""
        self.classroom, self.search = classroom, search
        self.students = {student.pk: student for student in students}
        sessions = classroom.sessions.filter(game=search.game) if search.game else classroom.sessions.all()
        dated = reversed(dated_sessions(sessions, classroom))
        self.sessions = {session.id: session for session in dated if session.day in search.period}
        self._matching = {kind: self._matches(kind) for kind in search.kinds}

    def count(self) -> int:
        return sum(counts.total() for counts in self.counts.values())

    @cached_property
    def counts(self) -> dict[Kind, Counter[Part]]:
        counts = {}
        for kind in self.search.kinds:
            rows = (
                self._matching[kind]
                .filter(session__in=self.sessions)
                .values_list("session", "deal")
                .annotate(Count("pk"))
            )
            counts[kind] = Counter({(session, deal): count for session, deal, count in rows})
        return counts

    def __getitem__(self, wanted: slice) -> list[Line]:
        age = {session: place for place, session in enumerate(self.sessions)}
        held = sum(self.counts.values(), Counter[Part]())
        spanned, skipped, passed = [], 0, 0
        for part in sorted(held, key=lambda part: (age[part[0]], -part[1])):
            if passed + held[part] <= wanted.start:
                skipped += held[part]
            elif passed < wanted.stop:
                spanned.append(part)
            passed += held[part]
        kinds = [kind for kind, counts in self.counts.items() if any(part in counts for part in spanned)]
        found = self._find(kinds, list(dict(spanned)), Q(deal__in={deal for _, deal in spanned}))
        inside = [each for each in found if each.row[:2] in spanned]
        return self._lines(inside[wanted.start - skipped : wanted.stop - skipped])

    def __iter__(self) -> Iterator[Line]:
        """A session at a time, so that a year is never in memory."""
        for session in self.sessions:
            yield from self._lines(self._find(self.search.kinds, [session], Q()))

    def _matches(self, kind: Kind) -> QuerySet[Any]:
        """Of any session, so every use narrows it."""
        search, records, found = self.search, kind.model._default_manager.all(), Q()
        if search.text:
            found &= containing(records.filter(session__in=self.sessions), kind.searched, search.text)
        if not search.with_taken_back:
            found &= ~kind.taken_back
        if kind is not SENTENCES:
            found &= Q(seat__student=search.student) if search.student else ~Q(seat__in=self._nobodys)
        elif search.student:
            own_words = StoryWord.objects.filter(seat__student=search.student, sentence__isnull=False)
            found &= Q(In(sentence_key("number"), own_words.values_list(sentence_key("sentence"))))
        return records.filter(found)

    def _find(self, kinds: Sequence[Kind], sessions: Sequence[int], narrowed: Q) -> list[_Found]:
        """Within a session, the latest hands come first, table by table. A sentence comes after its words."""
        age = {session: place for place, session in enumerate(sessions)}
        found = []
        for kind in kinds:
            seat = Value(0) if kind is SENTENCES else "seat"
            key = sentence_key(kind.sentence) if kind.sentence else Value(0)
            records = self._matching[kind].filter(narrowed, session__in=sessions).order_by("pk")
            for row in records.values_list("session", "deal", "table", "seq", "table__number", seat, key, *kind.read):
                found.append(_Found((age[row[0]], -row[1], row[2], -row[3], kind is SENTENCES), kind, row))
        return sorted(found, key=lambda each: each.order)

    def _lines(self, found: list[_Found]) -> list[Line]:
        tables = {each.row[2] for each in found}
        occupants = list(_occupants(tables))
        students = {seat: self.students[pk] for seat, pk, _ in occupants if pk in self.students}
        computers = {seat for seat, _, computer in occupants if computer}
        keys = {each.row[6] for each in found if each.row[6]}
        sentences, authors = _sentences(tables, keys) if keys else ({}, {})
        lines = []
        for _, kind, (session, _, table, seq, number, seat, key, *values) in found:
            line = kind.line(self.sessions[session], table, number, seq, tuple(values))
            if kind is SENTENCES:
                line.students = list(dict.fromkeys(students[seat] for seat in authors[key] if seat in students))
                if computers.intersection(authors[key]):
                    line.notes.append(WITH_A_COMPUTER)
            elif seat in students:
                line.students, line.sentence = [students[seat]], sentences.get(key, "")
                if (students[seat].pk, session) in self._left_out:
                    line.notes.append(LEFT_OUT)
            lines.append(line)
        return lines

    @cached_property
    def _nobodys(self) -> list[int]:
        """The seats of computer players and erased students."""
        seats = Seat.objects.filter(student=None, table__session__classroom=self.classroom)
        return list(seats.values_list("pk", flat=True))

    @cached_property
    def _left_out(self) -> set[tuple[int, int]]:
        return set(LeftOutSession.objects.filter(session__in=self.sessions).values_list("student", "session"))


def _occupants(tables: set[int]) -> QuerySet[Seat, tuple[int, Any, str]]:
    return Seat.objects.filter(table__in=tables).order_by().values_list("pk", "student", "computer")


def _sentences(tables: set[int], keys: set[int]) -> tuple[dict[int, str], dict[int, list[int]]]:
    """Their texts, and the seats that wrote them."""
    sentences = StorySentence.objects.annotate(key=sentence_key("number")).filter(table__in=tables, key__in=keys)
    words = StoryWord.objects.annotate(key=sentence_key("sentence")).filter(table__in=tables, key__in=keys)
    authors = defaultdict(list)
    for key, seat in words.order_by("table_id", "seq").values_list("key", "seat"):
        authors[key].append(seat)
    return {key: as_sentence(text) for key, text in sentences.values_list("key", "text")}, authors
