"""Rows of text, as a paste or a file gave them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from classrooms.roster.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, expect_at_most
from games.rules.text import tidy

_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
# How an export keeps a spreadsheet from taking a cell for a number or a formula.
_GUARD = re.compile(r"""^="(.*)"$|^'(?=[-=+@\d])""")
_NOTHING = {"-", "--", "n/a", "#n/a"}


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: dict[int, list[str]]  # those that are not empty, by their numbers
    by_commas: bool = False
    hidden: frozenset[int] = frozenset()  # the numbers of rows that the spreadsheet does not show

    @property
    def width(self) -> int:
        return max(map(len, self.rows.values()), default=0)


class Allowance:
    """Counts what one list holds over all its sheets, and refuses it as soon as it is too much."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def sheet(self, name: str, rows: Iterable[Sequence[str]], *, by_commas: bool = False) -> Sheet:
        kept = {}
        for number, row in enumerate(rows, start=1):
            if any(row) and (cells := self._cleaned(row)):
                kept[number] = cells
        return Sheet(name, kept, by_commas)

    def _cleaned(self, row: Sequence[str]) -> list[str]:
        width = max(place for place, cell in enumerate(row, start=1) if cell)
        self._rows += 1
        self._cells += width
        expect_at_most(width, MOST_COLUMNS, "columns")
        expect_at_most(self._rows, MOST_ROWS, "rows")
        expect_at_most(self._cells, MOST_CELLS, "cells")
        cells = [clean(cell) for cell in row[:width]]
        while cells and not cells[-1]:
            cells.pop()
        return cells


def clean(cell: str) -> str:
    if cell.isascii() and cell.isalnum():
        return cell
    cell = _GUARD.sub(r"\1", tidy(_INVISIBLE.sub("", cell))).strip(" ,;")
    return "" if cell.lower() in _NOTHING else cell


def cell_at(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""
