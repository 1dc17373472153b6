"""All that is stored about one student, as tables of plain values."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from django.db.models import BigIntegerField, F, Model, Q, QuerySet, Value
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from classrooms import models
from classrooms.analytics.counts import Counts, add, decode_counts
from classrooms.hosting.practice import LEARNER
from classrooms.models import Student
from classrooms.models.corrections import is_left_out
from classrooms.privacy.erasing_log import author_of
from classrooms.reports.measures import MEASURES, NAMES_BY_LEVEL, PATTERNS, RECALL_SPLITS
from games.live import log
from games.rules.entry import NO_WORDING, Entry
from games.rules.events import HarmNoted
from games.rules.registry import GAMES

Row = dict[str, Any]

# Whoever held these could sign in as the student, or recognize the browser.
SECRET = {"secret", "card_salt", "given_to", "browser", "guess", "token_hash"}
_IN_ROOM: Row = {"classroom_name": F("classroom__name")}
_IN_SESSION: Row = {
    "at": F("session__opened_at"),
    "game": F("session__game"),
    "classroom_name": F("session__classroom__name"),
}
_TITLES = {
    **{key: measure.title for key, measure in MEASURES.items()},
    **{each.key: f"Story recall: {each.title.lower()}" for each in RECALL_SPLITS},
    **{each.key: f"Spelling missed: {each.title.lower()}" for each in PATTERNS.values()},
    **{each.key: f"{each.title}, level {level}" for level, some in NAMES_BY_LEVEL.items() for each in some},
}


@dataclass(frozen=True, slots=True)
class Section:
    key: str
    title: str
    shown: list[str]  # the columns that the page shows; the JSON has them all
    rows: list[Row]
    model: type[Model] | None = None  # of which it holds the student's rows


def sections_about(student: Student, notes: QuerySet[models.Note]) -> list[Section]:
    typed = _logs_of(student)
    return [
        *_in_class(student),
        *_measured(student),
        *_from_teachers(student, notes, typed),
        *_played(student, typed),
        *_signing_in(student),
    ]


def _in_class(student: Student) -> Iterator[Section]:
    shown = "first_name last_name school_id school_email classroom_name pace cue level language avatar preferences"
    entry = Student.objects.filter(pk=student.pk)
    yield _section("student", _("The class list"), entry, f"{shown} archived_at", **_IN_ROOM)
    offers = models.Handover.objects.filter(students=student)
    yield _section("offers", _("Offers to another teacher"), offers, "email expires_at declined")
    shown = "made_at game classroom_name status sat_out removed idea_age"
    yield _section("sessions", _("Sessions joined"), student.claims.all(), shown, **_IN_SESSION)
    at_table: Row = {name: F(f"table__{path.name}") for name, path in _IN_SESSION.items()}
    shown = "at classroom_name game table_number"
    yield _section("seats", _("Seats"), student.seats.all(), shown, table_number=F("table__number"), **at_table)
    planned = student.planned_seats.all()
    yield _section("planned_seats", _("Seating plan"), planned, "classroom_name table_number", **_IN_ROOM)
    pairs = models.KeptApart.objects.filter(Q(first=student) | Q(second=student))
    yield _section("kept_apart", _("Seating"), pairs, "apart", without={"first_id", "second_id"}, apart=Value(True))
    entries = models.AuditEntry.objects.filter(student_id=student.pk)
    yield _section("audit", _("Exports, moves and other changes"), entries, "at action")


def _measured(student: Student) -> Iterator[Section]:
    tallies = _tallies(student)
    yield Section("measures", _("Measures, over all sessions"), ["measure", "total", "chances"], _totals(tallies))
    yield Section("measures_by_session", "", [], tallies, models.Tally)
    title, left_out = _("Sessions left out of the measures"), student.left_out_sessions.all()
    yield _section("left_out", title, left_out, "at game classroom_name", **_IN_SESSION)


def _from_teachers(student: Student, notes: QuerySet[models.Note], typed: list[Row]) -> Iterator[Section]:
    shown = "written_at classroom_name text"
    yield _section("notes", _("Teachers’ notes"), notes, shown, **_IN_ROOM)
    yield _section("family_comments", _("Comments for the family"), student.family_comments.all(), shown, **_IN_ROOM)
    flags = models.HarmFlag.objects.filter(Q(seat__student=student) | Q(practice__student=student))
    table_id = Coalesce("seat__table", "practice", output_field=BigIntegerField())
    title, shown = _("Text that was pointed out to the teacher"), "raised_at text kind acknowledged_at"
    yield _with_text(typed, _section("harm_flags", title, flags, shown, table_id=table_id))
    rulings = models.Correction.objects.filter(table__in=student.seats.values("table"))
    yield _with_text(typed, _section("corrections", _("Teachers’ corrections"), rulings, "at text ruling intended"))


def _played(student: Student, typed: list[Row]) -> Iterator[Section]:
    at = F("session__opened_at")
    words = models.StoryWord.objects.filter(seat__student=student)
    yield _section("words", _("Words in stories"), words, "at first_try final status how kind prompted", at=at)
    title, answers = _("Answers when recalling a story"), models.RecallAttempt.objects.filter(seat__student=student)
    yield _section("recalls", title, answers, "at typed result cue", without={"word"}, at=at)  # mostly a classmate's
    names = models.CelebrityAnswer.objects.filter(seat__student=student)
    yield _section("names", _("Names in WES X CAN"), names, "at typed status verdict worth bid outcome", at=at)
    yield _section("practices", _("Practice games"), student.practices.all(), "at game classroom_name", **_IN_SESSION)
    shown = ["at", "game", "practice", "typed", "offers", "event"]
    yield Section("typed", _("Everything typed, try by try"), shown, typed)


def _signing_in(student: Student) -> Iterator[Section]:
    sign_in = models.SignIn.objects.filter(student=student)
    yield _section("sign_in", _("Signing in"), sign_in, "has_secret", has_secret=Value(True))
    browsers = models.KnownBrowser.objects.filter(sign_in__in=sign_in)
    yield _section("browsers", _("Browsers that remember the student"), browsers, "used_at")
    guesses = models.WrongGuess.objects.filter(sign_in__in=sign_in)
    yield _section("wrong_guesses", _("Wrong tries at the picture secret"), guesses, "made_at")


def _section(
    key: str, title: str, rows: QuerySet[Any], shown: str, without: Collection[str] = (), **more: Any
) -> Section:
    """Every field goes in unless it is named, so a new one is exported from the day that it is added."""
    fields = [each.attname for each in rows.model._meta.concrete_fields if each.attname not in {*SECRET, *without}]
    order = ("table_id", "seq") if "deal" in fields else ("pk",)
    return Section(key, title, shown.split(), list(rows.order_by(*order).values(*fields, **more)), rows.model)


def _with_text(all_typed: list[Row], section: Section) -> Section:
    """Keeps the rows that are about something that this student typed, and adds it."""
    places = {(row["table_id"], row["seq"]): row for row in all_typed}
    about = [(row, places.get((row["table_id"], row["seq"]))) for row in section.rows]
    return replace(section, rows=[{**row, "at": typed["at"], "text": typed["typed"]} for row, typed in about if typed])


def _logs_of(student: Student) -> list[Row]:
    """The records have only the first and last try at a word, and nothing of practice."""
    tables: defaultdict[tuple[int, str, bool], set[int]] = defaultdict(set)
    for table_id, game, number in student.seats.values_list("table", "table__table__game", "number"):
        tables[table_id, game, False].add(number)
    for table_id, game in student.practices.values_list("table", "table__game"):
        tables[table_id, game, True].add(LEARNER)
    return [
        {"table_id": table_id, "game": game, "practice": is_practice, **_typed_at(entry)}
        for (table_id, game, is_practice), seats in sorted(tables.items())
        for entry in log.read(GAMES[game], table_id)
        if entry.wording != NO_WORDING and author_of(entry) in seats
    ]


def _typed_at(entry: Entry) -> Row:
    event, typed = entry.events[0], entry.wording.typed
    if isinstance(event, HarmNoted) and typed.startswith("["):  # the words in brackets are the table's
        typed = typed.partition("] ")[2] or typed
    what = [str(event.__struct_config__.tag), *(getattr(event, field, "") for field in ("reason", "result"))]
    return {
        "seq": entry.seq,
        "at": datetime.fromtimestamp(entry.at / 1000, UTC),
        "typed": typed,
        "offers": ", ".join(entry.wording.offers),
        "event": ": ".join(filter(None, what)).replace("_", " "),
    }


def _tallies(student: Student) -> list[Row]:
    tallies = models.Tally.objects.filter(seat__student=student).order_by("session__opened_at", "pk")
    return [
        {"session_id": session, "at": at, "left_out": is_out, "counts": decode_counts(counts)}
        for session, at, counts, is_out in tallies.values_list("session", "session__opened_at", "counts", is_left_out())
    ]


def _totals(tallies: list[Row]) -> list[Row]:
    totals: Counts = {}
    for tally in tallies:
        if not tally["left_out"]:
            add(tally["counts"], onto=totals)
    return [
        {"key": key, "measure": title, "total": totals[key][0], "chances": totals[key][1]}
        for key, title in _TITLES.items()
        if key in totals
    ]
