"""One session's page: each table's stories or names, and what waits for the teacher."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Q

from classrooms.models import CelebrityAnswer, ClassSession, Correction, StoryWord, Student, Tally
from classrooms.reports.history import local_time
from classrooms.reports.stories import Story, read_stories, record_key
from classrooms.roster.short_names import short_names

Status, Verdict = CelebrityAnswer.Status, CelebrityAnswer.Verdict

_OUTCOMES = {"": "not called", **dict(CelebrityAnswer.Outcome.choices)}
_VERDICTS = dict(Verdict.choices)
_RULINGS = {**_VERDICTS, Correction.Ruling.TAKEN_BACK: "taken back"}


class NameRow(NamedTuple):
    key: str
    round: str
    author: str
    text: str
    worth: str
    bid: str
    verdict: str


class Aside(NamedTuple):
    """A word or name that is listed apart from its table."""

    key: str
    text: str
    author: str
    note: str = ""


@dataclass(slots=True)
class TableReport:
    number: int
    students: list[tuple[int, str]] = field(default_factory=list)
    stories: list[Story] = field(default_factory=list)
    names: list[NameRow] = field(default_factory=list)


@dataclass(slots=True)
class SessionReport:
    opened_at: datetime  # on the classroom's clock
    tables: dict[int, TableReport] = field(default_factory=dict)
    moved_away: set[int] = field(default_factory=set)  # students whose progress is another classroom's to see
    unverified: list[Aside] = field(default_factory=list)
    voted_down: list[Aside] = field(default_factory=list)
    blocked: list[Aside] = field(default_factory=list)
    corrected: list[Aside] = field(default_factory=list)


def session_report(session: ClassSession) -> SessionReport:
    everyone = Student.objects.ever_in(session.classroom)
    names = short_names(everyone)
    report = SessionReport(local_time(session.opened_at, session.classroom).replace(tzinfo=None))
    report.moved_away = {student.pk for student in everyone if student.classroom_id != session.classroom_id}
    seats = Tally.objects.filter(session=session).order_by("seat__table__number", "seat__number")
    for table_id, number, student in seats.values_list("seat__table", "seat__table__number", "seat__student"):
        table = report.tables.setdefault(table_id, TableReport(number))
        if student in names and (student, names[student]) not in table.students:
            table.students.append((student, names[student]))
    where = {"session": session, "table__in": list(report.tables)}
    for (table_id, _), story in read_stories(names, **where).items():
        report.tables[table_id].stories.append(story)
    _add_words_apart(report, names, where)
    _add_names(report, names, where)
    return report


def can_be_ruled(session: ClassSession, table_id: int, seq: int, ruling: Correction.Ruling) -> bool:
    """Any word or name that was not kept from the table can be taken back; only a name can be a celebrity."""
    place = Q(session=session, table=table_id, seq=seq)
    if CelebrityAnswer.objects.filter(place).exclude(verdict="").exists():
        return True
    return ruling == Correction.Ruling.TAKEN_BACK and StoryWord.objects.filter(place).exclude(how="").exists()


def _add_words_apart(report: SessionReport, names: dict[int, str], where: dict[str, Any]) -> None:
    lists: dict[str, list[Aside]] = {
        StoryWord.Status.VOTED_DOWN: report.voted_down,
        StoryWord.Status.BLOCKED: report.blocked,
        StoryWord.Status.TAKEN_BACK: report.corrected,
    }
    words = StoryWord.objects.filter(**where, status__in=lists).order_by("table_id", "seq")
    for table, seq, status, first_try, final, student in words.values_list(
        "table", "seq", "status", "first_try", "final", "seat__student"
    ):
        note = StoryWord.Status(status).label
        lists[status].append(Aside(record_key(table, seq), final or first_try, names.get(student, ""), note))


def _add_names(report: SessionReport, names: dict[int, str], where: dict[str, Any]) -> None:
    corrections = Correction.objects.filter(table__in=where["table__in"]).values_list("table", "seq", "ruling")
    rulings = {(table, seq): ruling for table, seq, ruling in corrections}
    for name in _names(where):
        key, author = record_key(name.table, name.seq), names.get(name.seat__student, "")
        text = f"{name.typed} ({name.spelled_out})" if name.spelled_out else name.typed
        if name.status == Status.BLOCKED:
            report.blocked.append(Aside(key, text, author))
            continue
        if ruling := rulings.get((name.table, name.seq)):
            report.corrected.append(Aside(key, text, author, _RULINGS[ruling]))
        if name.taken_back:
            continue
        if name.status == Status.FINAL and name.verdict == Verdict.UNVERIFIED:
            report.unverified.append(Aside(key, text, author))
        worth = f"{name.worth} ({name.letters})" if name.worth else "0"
        row = NameRow(key, str(name.deal), author, text, worth, _bid(name), _VERDICTS[name.verdict])
        report.tables[name.table].names.append(row)


def _names(where: dict[str, Any]) -> Iterator[Any]:
    answers = CelebrityAnswer.objects.filter(**where).exclude(status=Status.RETURNED).exclude(typed="")
    fields = "table deal seq seat__student typed spelled_out status taken_back letters worth bid outcome verdict"
    return iter(answers.order_by("table_id", "seq").values_list(*fields.split(), named=True))


def _bid(name: Any) -> str:
    if name.bid:
        return f"{name.bid}, {_OUTCOMES[name.outcome]}"
    return "no bid" if name.status == Status.FINAL else Status.REPLACED.label
