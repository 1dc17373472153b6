"""The way in, for the pages and the command alike."""

from collections.abc import Sequence
from typing import IO

from django.core.exceptions import ValidationError

from classrooms.roster.reading.delimited import text_sheet
from classrooms.roster.reading.entries import Entry, read_entries
from classrooms.roster.reading.files import file_sheets
from classrooms.roster.reading.headed import heading_row
from classrooms.roster.reading.sheets import Sheet
from classrooms.roster.reading.side_by_side import headed_table
from classrooms.roster.reading.standing import HIDDEN
from classrooms.roster.reading.tables import Table
from classrooms.roster.reading.unheaded import unheaded_table

_OTHER_SHEETS = ("teachers", "staff", "parent", "guardian", "contact", "instructions")
NOBODY = "The list has no students’ names. Check that it is the class list, and not an empty form."


def read_paste(text: str) -> list[Table]:
    return _tables([text_sheet(text)])


def read_file(file: IO[bytes]) -> list[Table]:
    return _tables(file_sheets(file))


def entries_as_guessed(table: Table, section: str = "") -> list[Entry]:
    entries = read_entries(table, table.guess, section)
    if all(entry.skip for entry in entries):
        raise ValidationError(f"{NOBODY} Row {entries[-1].row}: {entries[-1].skip.rstrip('.')}." if entries else NOBODY)
    return entries


def _tables(sheets: Sequence[Sheet]) -> list[Table]:
    """One for each sheet that has rows, the likeliest class list first."""
    tables = [table for table in map(_table, sheets) if table.rows]
    if not tables:
        raise ValidationError(NOBODY)
    return sorted(tables, key=_likelihood, reverse=True)


def _table(sheet: Sheet) -> Table:
    start = heading_row(sheet)
    if start is None or sum(map(bool, sheet.rows[start])) == 1 == _usual_width(sheet):
        table = unheaded_table(sheet)
    else:
        table = headed_table(sheet, start)
    for row in table.rows:
        if row.number in sheet.hidden:
            row.skip = row.skip or HIDDEN
    return table


def _usual_width(sheet: Sheet) -> int:
    return sorted(sum(map(bool, cells)) for cells in sheet.rows.values())[len(sheet.rows) // 2]


def _likelihood(table: Table) -> tuple[bool, ...]:
    has_students = table.guess.has_names and not all(row.skip for row in table.rows)
    return has_students, not table.sheet.lower().startswith(_OTHER_SHEETS), table.has_headings
