"""Writes rows as CSV or as an Excel workbook, so that text stays text and numbers and dates are real."""

import csv
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from io import BytesIO, StringIO

from xlsxwriter import Workbook

Cell = str | int | float | date | None
PERCENT, TENTHS, DAY = "0%", "0.0", "yyyy-mm-dd"

ROWS_A_TURN = 10
_HEADING_STYLE = {"bold": True, "text_wrap": True, "valign": "top", "bg_color": "#EFE9FF"}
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
    """Built in memory, so that no child's words reach a temporary file."""
    file = BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": DAY}) as workbook:
        for sheet in sheets:
            _add_sheet(workbook, sheet, filters=sheet is sheets[0])
    return file.getvalue()


def _add_sheet(workbook: Workbook, sheet: Sheet, filters: bool) -> None:
    page = workbook.add_worksheet(sheet.name)
    page.freeze_panes(1, sheet.frozen_columns)
    for place, column in enumerate(sheet.columns):
        page.set_column(place, place, column.width, workbook.add_format(_style(column)))
    page.write_row(0, 0, [column.heading for column in sheet.columns], workbook.add_format(_HEADING_STYLE))
    number = 0
    for number, row in enumerate(_taking_turns(sheet.rows), start=1):
        for place, cell in enumerate(row):
            if cell not in ("", None):
                # `write` would take some strings for formulas or links.
                (page.write_string if isinstance(cell, str) else page.write)(number, place, cell)
    if filters:
        page.autofilter(0, 0, number, len(sheet.columns) - 1)


def _style(column: Column) -> dict[str, str | bool]:
    if column.wraps:
        return {"text_wrap": True, "valign": "top"}
    return {"num_format": column.number_format, "align": "right"} if column.number_format else {}


def _taking_turns(rows: Iterable[Sequence[Cell]]) -> Iterator[Sequence[Cell]]:
    """Live tables share this process, and would otherwise wait 5 ms for the interpreter at every step of a move."""
    for number, row in enumerate(rows):
        if not number % ROWS_A_TURN:
            time.sleep(0)
        yield row
