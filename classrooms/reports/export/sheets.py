"""Writes rows as CSV or as an Excel workbook, so that text stays text and numbers and dates are real."""

import csv
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from io import BytesIO, StringIO

from rustpy_xlsxwriter import FastExcel, Format

Cell = str | int | float | date | None
PERCENT, TENTHS, DAY = "0%", "0.0", "yyyy-mm-dd"

ROWS_A_TURN = 10
# What a spreadsheet would run as a formula, or turn into a date or another number, such as the school ID 007.
_NOT_TAKEN_AS_TEXT = re.compile(r"[-=+@＝＋－＠\s\x00-\x1f]|(?![1-9][0-9]{0,10}(\Z|×))[0-9]")


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    width: int = 14
    number_format: str = ""
    wraps: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    columns: Sequence[Column]
    rows: Iterable[Sequence[Cell]]
    frozen_columns: int = 0


def as_csv(sheet: Sheet) -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(column.heading for column in sheet.columns)
    writer.writerows(map(_csv_cell, row, sheet.columns) for row in _taking_turns(sheet.rows))
    return file.getvalue().encode("utf-8-sig")


def _csv_cell(cell: Cell, column: Column) -> Cell:
    if isinstance(cell, str):
        return f"'{cell}" if _NOT_TAKEN_AS_TEXT.match(cell) else cell
    return f"{cell:.0%}" if cell is not None and column.number_format == PERCENT else cell


def as_workbook(sheets: Sequence[Sheet]) -> bytes:
    """The library writes every string as text, whatever it starts with, and escapes control characters."""
    file = BytesIO()
    workbook = FastExcel(file).format(datetime_format=DAY)
    for sheet in sheets:
        workbook.freeze(row=1, col=sheet.frozen_columns, sheet=sheet.name).sheet(
            sheet.name,
            _by_heading(sheet),
            column_widths=[float(column.width) for column in sheet.columns],
            column_formats={each.heading: _format(each) for each in sheet.columns if each.number_format or each.wraps},
            header_format=Format().set_bold().set_text_wrap().set_align("top").set_background_color("#EFE9FF"),
            autofilter=sheet is sheets[0],
        )
    workbook.save()
    return file.getvalue()


def _format(column: Column) -> Format:
    if column.wraps:
        return Format().set_text_wrap().set_align("top")
    return Format().set_num_format(column.number_format).set_align("right")


def _by_heading(sheet: Sheet) -> Iterator[dict[str, Cell]]:
    """The library takes the headings from the first row, so a sheet with none gets an empty one."""
    headings = [column.heading for column in sheet.columns]
    rows = (dict(zip(headings, row, strict=True)) for row in _taking_turns(sheet.rows))
    yield next(rows, dict.fromkeys(headings))
    yield from rows


def _taking_turns(rows: Iterable[Sequence[Cell]]) -> Iterator[Sequence[Cell]]:
    """Live tables share this process, and would otherwise wait 5 ms for the interpreter at every step of a move."""
    for number, row in enumerate(rows):
        if not number % ROWS_A_TURN:
            time.sleep(0)
        yield row
