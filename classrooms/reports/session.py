"""One session's page: each table's stories or names, what waits for the teacher, and what was corrected."""

from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q

from classrooms.models import (
    CelebrityAnswer,
    ClassSession,
    Correction,
    RecallAttempt,
    RecordedDeal,
    Seat,
    StoryWord,
    Student,
    Tally,
)
from classrooms.models.corrections import note_of
from classrooms.reports.correctable import correctables
from classrooms.reports.history import local_time
from classrooms.reports.stories import Story, author_of, name_in_full, read_stories, record_key
from classrooms.roster.short_names import short_names
from games.live import log
from games.live.models import LogRow
from games.rules.wes_x_can.events import BidAccepted
from games.rules.wes_x_can.game import WES_X_CAN

Status, Verdict = CelebrityAnswer.Status, CelebrityAnswer.Verdict

_OUTCOMES = {"": "not called", **dict(CelebrityAnswer.Outcome.choices)}
_VERDICTS = dict(Verdict.choices)
_BY_THE_TEACHER = (Verdict.CELEBRITY, Verdict.NOT_A_CELEBRITY)


class NameRow(NamedTuple):
    key: str  # empty for a computer player's win, which has no record
    round: int
    author: str
    text: str = ""
    worth: str = ""
    bid: str = ""
    verdict: str = ""
    corrected: bool = False


class Aside(NamedTuple):
    """A word, answer or name that is listed apart from its table."""

    key: str
    text: str
    author: str
    note: str = ""
    ruling: str = ""


@dataclass(slots=True)
class TableReport:
    number: int
    students: list[tuple[int, str]] = field(default_factory=list)
    stories: dict[int, Story] = field(default_factory=dict)  # by hand
    names: list[NameRow] = field(default_factory=list)


@dataclass(slots=True)
class SessionReport:
    opened_at: datetime  # on the classroom's clock
    names: dict[int, str]
    moved_away: set[int]  # students whose progress is another classroom's to see
    left_out: dict[int, str]
    tables: dict[int, TableReport] = field(default_factory=dict)
    unverified: list[Aside] = field(default_factory=list)
    voted_down: list[Aside] = field(default_factory=list)
    not_played: list[Aside] = field(default_factory=list)
    blocked: list[Aside] = field(default_factory=list)
    corrected: list[Aside] = field(default_factory=list)

    @property
    def counted(self) -> list[tuple[int, str]]:
        """Those who played, and for whom the session is not left out."""
        students = {each for table in self.tables.values() for each in table.students if each[0] not in self.left_out}
        return sorted(students, key=lambda student: student[1].casefold())


def session_outline(session: ClassSession) -> SessionReport:
    """Who sat where, and no more."""
    everyone = Student.objects.ever_in(session.classroom)
    names = short_names(everyone)
    report = SessionReport(
        local_time(session.opened_at, session.classroom).replace(tzinfo=None),
        names,
        moved_away={student.pk for student in everyone if student.classroom_id != session.classroom_id},
        left_out={pk: names[pk] for pk in session.left_out.order_by("pk").values_list("student", flat=True)},
    )
    seats = Tally.objects.filter(session=session).order_by("seat__table__number", "seat__number")
    for table_id, number, student in seats.values_list("seat__table", "seat__table__number", "seat__student"):
        table = report.tables.setdefault(table_id, TableReport(number))
        if student in names and (student, names[student]) not in table.students:
            table.students.append((student, names[student]))
    return report


def session_report(session: ClassSession) -> SessionReport:
    report = session_outline(session)
    where = {"session": session, "table__in": list(report.tables)}
    for (table_id, hand), story in read_stories(report.names, **where).items():
        report.tables[table_id].stories[hand] = story
    _add_words_apart(report, where)
    _add_names(report, where)
    if session.game == WES_X_CAN.slug:
        _add_computers_wins(report, where)
    _add_corrections(report, where)
    return report


def _add_words_apart(report: SessionReport, where: dict[str, Any]) -> None:
    lists: dict[str, list[Aside]] = {
        StoryWord.Status.VOTED_DOWN: report.voted_down,
        StoryWord.Status.NOT_PLAYED: report.not_played,
        StoryWord.Status.BLOCKED: report.blocked,
    }
    words = StoryWord.objects.filter(**where, status__in=lists, seat__computer="")
    words = words.exclude(first_try="").order_by("table_id", "seq")
    for table, seq, status, first_try, final, student, ruling, meant in words.values_list(
        "table", "seq", "status", "first_try", "final", "seat__student", "corrected", "meant"
    ):
        author, note = report.names.get(student, ""), note_of(ruling, meant)
        lists[status].append(Aside(record_key(table, seq), final or first_try, author, note))


def _add_names(report: SessionReport, where: dict[str, Any]) -> None:
    for name in _names(where):
        key, author = record_key(name.table, name.seq), report.names.get(name.seat__student, "")
        text = name_in_full(name.typed, name.spelled_out)
        if name.status == Status.BLOCKED:
            report.blocked.append(Aside(key, text, author))
            continue
        if name.status == Status.FINAL and name.verdict == Verdict.UNVERIFIED:
            report.unverified.append(Aside(key, text, author))
        worth = f"{name.worth} ({name.letters})" if name.worth else "0"
        verdict, corrected = _VERDICTS[name.verdict], name.verdict in _BY_THE_TEACHER
        row = NameRow(key, name.deal, author, text, worth, _bid(name), verdict, corrected)
        report.tables[name.table].names.append(row)


def _names(where: dict[str, Any]) -> Iterator[Any]:
    answers = CelebrityAnswer.objects.filter(**where, taken_back=False).exclude(status=Status.RETURNED)
    fields = "table deal seq seat__student typed spelled_out status letters worth bid outcome verdict"
    return iter(answers.exclude(typed="").order_by("table_id", "seq").values_list(*fields.split(), named=True))


def _bid(name: Any) -> str:
    if name.bid:
        return f"{name.bid}, {_OUTCOMES[name.outcome]}"
    return "no bid" if name.status == Status.FINAL else Status.REPLACED.label


def _add_computers_wins(report: SessionReport, where: dict[str, Any]) -> None:
    """From the log, or such a round would seem to have had no winner."""
    seats = Seat.objects.filter(table__in=where["table__in"]).exclude(computer="")
    computers = {(table, number): name for table, number, name in seats.values_list("table", "number", "computer")}
    tables = {table for table, _ in computers}
    winners = {
        (table, seq): computers[table, event.seat]
        for table, seq, event in log.find(WES_X_CAN, tables, BidAccepted)
        if isinstance(event, BidAccepted) and (table, event.seat) in computers
    }
    in_session = RecordedDeal.objects.filter(session=where["session"], table=OuterRef("table"), deal=OuterRef("deal"))
    rows = LogRow.objects.filter(Exists(in_session), table__in=tables, seq__in={seq for _, seq in winners})
    for table, seq, deal in rows.values_list("table", "seq", "deal"):
        if winner := winners.get((table, seq)):
            row = NameRow("", deal, author_of({}, None, winner))
            insort(report.tables[table].names, row, key=attrgetter("round"))


def _add_corrections(report: SessionReport, where: dict[str, Any]) -> None:
    """In the order that they were made."""
    of_record = Correction.objects.filter(table=OuterRef("table"), seq=OuterRef("seq"))
    corrections = Correction.objects.filter(table__in=where["table__in"]).order_by("pk")
    items = {item.key: item for item in correctables(Q(Exists(of_record), **where))}
    for correction in corrections:
        if item := items.get(record_key(correction.table_id, correction.seq)):
            record, note = item.record, note_of(correction.ruling, correction.intended)
            if isinstance(record, RecallAttempt) and not record.taken_back:
                note += f" for “{record.word}”"
            author = author_of(report.names, record.seat.student_id, record.seat.computer)
            report.corrected.append(Aside(item.key, item.text, author, note, correction.ruling))
