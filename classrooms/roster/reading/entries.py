"""The people in a table, read with a choice of columns."""

from collections import Counter
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError

from classrooms.roster.limits import LONGEST_NAME, LONGEST_SCHOOL_ID, MOST_STUDENTS, expect_room
from classrooms.roster.names import Name, join_name, split_name, without_notes
from classrooms.roster.reading.lines import (
    ADULT,
    TEST_STUDENT,
    TITLE,
    bare,
    fault_in,
    is_title,
    not_a_name,
    why_not_a_student,
)
from classrooms.roster.reading.standing import HIDDEN, NOT_ACTIVE
from classrooms.roster.reading.tables import Columns, Row, Table
from classrooms.roster.school_emails import school_email

_NO_NAME = "No name in this row"
_NO_PREFERENCE = {"", "none", "null", "same", "no", "na"}


@dataclass(frozen=True)
class Entry:
    row: int
    written: str
    name: Name | None = None  # a skipped row has one if the teacher could take it for a student after all
    school_id: str = ""
    skip: str = ""
    is_faulty: bool = False
    email: str = ""


def read_entries(table: Table, columns: Columns, section: str = "") -> list[Entry]:
    """Raises `ValidationError` where it would otherwise have to guess who is in the list."""
    if not columns.has_names:
        raise ValidationError(table.doubt or "Choose the column of first names, or of full names.")
    rows = [row for row in table.rows if not section or row.section == section]
    found = _without_repeats([(row, _unnamed(row, columns, table)) for row in rows])
    count = sum(not entry.skip for _, entry in found)
    expect_room(count, "Choose one section." if table.sections and not section else "")
    # Names are parsed last, and only as many as can be used, because that is the slow part.
    spare = iter(range(1, MOST_STUDENTS))
    entries = [
        _named(entry, row, columns, table) if not entry.skip or (_may_be_wanted(entry) and next(spare, 0)) else entry
        for row, entry in found
    ]
    titles = [Entry(number, text, _as_name(text, table), skip=TITLE) for number, text in table.above]
    return sorted([*titles, *_without_shared_emails(_without_shared_ids(entries))], key=lambda entry: entry.row)


def id_key(school_id: str) -> str:
    """A spreadsheet drops an ID's leading zeros."""
    return school_id.casefold().lstrip("0") or school_id


def _may_be_wanted(entry: Entry) -> bool:
    return entry.skip in (ADULT, HIDDEN, NOT_ACTIVE, TEST_STUDENT)


def _cell(row: Row, column: int | None) -> str:
    return "" if column is None else row.cells.get(column, "")


def _halves(row: Row, columns: Columns) -> list[str]:
    if columns.first is None:
        return [_cell(row, columns.whole)]
    return [_cell(row, columns.first), f"{_cell(row, columns.last)} {_cell(row, columns.more_last)}".strip()]


def _unnamed(row: Row, columns: Columns, table: Table) -> Entry:
    filled = [half for half in _halves(row, columns) if half]
    written = " ".join(bare(half) or half for half in filled)
    school_id = _cell(row, columns.school_id)
    entry = Entry(
        row.number,
        written,
        school_id=school_id if len(school_id) <= LONGEST_SCHOOL_ID else "",
        email=school_email(row.email),  # again, since the preview may be older than the school's settings
    )
    if not filled:
        return replace(entry, skip=_NO_NAME)
    if skip := row.skip or why_not_a_student(written):
        return replace(entry, skip=skip)
    if _is_label(filled) and not (school_id.isdigit() and "," in written):
        return replace(entry, written=" ".join(filled), skip=TITLE)
    fault = next(filter(None, (fault_in(bare(half) or half) for half in filled)), "")
    return _faulty(entry, fault, table) if fault else entry


def _is_label(halves: list[str]) -> bool:
    """Two plain halves are a name, even Ana Class."""
    is_odd = len(halves) == 1 or any(
        letter.isdigit() or letter == ":" for half in halves for letter in bare(half) or half
    )
    return is_odd and any(map(is_title, [*halves, " ".join(halves)]))


def _named(entry: Entry, row: Row, columns: Columns, table: Table) -> Entry:
    halves = [bare(half) for half in _halves(row, columns)]
    name = split_name(halves[0], reverse=columns.reverse) if len(halves) == 1 else join_name(*halves)
    preferred = without_notes(bare(_cell(row, columns.preferred)))
    if preferred.lower() not in _NO_PREFERENCE and not fault_in(preferred):
        is_whole = name.last and name.last.lower() in preferred.lower() and " " in preferred
        name = Name((split_name(preferred) if is_whole else join_name(preferred, "")).first, name.last)
    if _fits(name):
        return replace(entry, name=name)
    return entry if entry.skip else _faulty(entry, not_a_name(entry.written), table)


def _fits(name: Name) -> bool:
    return any(map(str.isalpha, name.first)) and max(map(len, name)) <= LONGEST_NAME


def _as_name(title: str, table: Table) -> Name | None:
    """In a plain list, what looked like a title may be a child."""
    if table.has_headings or len(table.above) > MOST_STUDENTS or fault_in(title):
        return None
    return name if _fits(name := split_name(bare(title))) else None


def _faulty(entry: Entry, fault: str, table: Table) -> Entry:
    """An export may end in anything, but a fault in a plain list may mean that all of it is misread."""
    if not table.has_headings:
        raise ValidationError(fault)
    return replace(entry, skip=fault, is_faulty=True)


def _without_repeats(found: list[tuple[Row, Entry]]) -> list[tuple[Row, Entry]]:
    """An export may have a row for each course or guardian. With no sign of that, two Sams are two children."""
    first_rows: dict[tuple[object, ...], int] = {}
    in_section: Counter[tuple[str, str]] = Counter()
    kept = []
    for row, entry in found:
        if not entry.skip:
            name = entry.written.casefold()
            in_section[name, row.section] += 1
            who = (name, id_key(entry.school_id) or row.person or (in_section[name, row.section],))
            if who in first_rows:
                entry = replace(entry, skip=f"The same student as in row {first_rows[who]}")
            first_rows.setdefault(who, row.number)
        kept.append((row, entry))
    return kept


def _without_shared_ids(entries: list[Entry]) -> list[Entry]:
    """An ID that two children share identifies neither."""
    uses = Counter(id_key(entry.school_id) for entry in entries if not entry.skip)
    return [
        replace(entry, school_id="") if uses[id_key(entry.school_id)] > (not entry.skip) else entry for entry in entries
    ]


def _without_shared_emails(entries: list[Entry]) -> list[Entry]:
    """An address that two children share is a teacher's or a family's."""
    uses = Counter(entry.email for entry in entries if entry.email and not entry.skip)
    return [replace(entry, email="") if uses[entry.email] > (not entry.skip) else entry for entry in entries]
