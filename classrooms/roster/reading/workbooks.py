"""The visible sheets of an Excel workbook."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from typing import Any

from openpyxl import load_workbook

from classrooms.roster.limits import MOST_CELLS, MOST_SHEETS, expect_at_most
from classrooms.roster.reading.sheets import Allowance, Sheet

# Formatting leaves empty cells, as far as Excel's last row. They count for little, but not for nothing.
_EMPTY_CELLS_A_CELL = 8
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row\b(?=[^<>]*\shidden="(?:1|true)")[^<>]*\sr="(\d+)"')


def workbook_sheets(content: bytes) -> list[Sheet]:
    with closing(load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)) as workbook:
        visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        expect_at_most(len(visible), MOST_SHEETS, "sheets")
        allowance, scan = Allowance(), _Scan()
        sheets = []
        for sheet in visible:
            sheet.reset_dimensions()  # some exports state them wrongly
            read = allowance.sheet(sheet.title, scan.as_text(sheet.iter_rows(values_only=True)))
            sheets.append(replace(read, hidden=_hidden_rows(sheet)))
        return sheets


def _hidden_rows(sheet: Any) -> frozenset[int]:
    """openpyxl tells them only of a sheet that it has loaded whole, however large."""
    with sheet._get_source() as source:
        return frozenset(map(int, _HIDDEN_ROW.findall(source.read())))


class _Scan:
    def __init__(self) -> None:
        self._seen = 0

    def as_text(self, rows: Iterable[Sequence[object]]) -> Iterator[list[str]]:
        for row in rows:
            self._seen += len(row) or 1
            expect_at_most(self._seen // _EMPTY_CELLS_A_CELL, MOST_CELLS, "cells")
            yield [_text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
