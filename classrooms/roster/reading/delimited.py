"""Text as a sheet: a table if some separator makes one of it, or else one cell a line."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from django.core.exceptions import ValidationError

from classrooms.roster.limits import MOST_COLUMNS, MOST_ROWS, expect_at_most
from classrooms.roster.reading.headings import ROWS_ABOVE_HEADINGS, heading_score
from classrooms.roster.reading.lines import could_be_name
from classrooms.roster.reading.sheets import Allowance, Sheet, clean

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'\ufeff?"?sep=([^\w"])"?[,;\t]*', re.IGNORECASE)
_ORDER_IN_BRACKETS = re.compile(r"\(last, ?first[\w ,.]{0,20}\)", re.IGNORECASE)  # its comma parts no columns
_LONGEST_LINE = 100_000
_MOST_LINES = 100_000  # with the empty ones that a spreadsheet leaves


def text_sheet(text: str) -> Sheet:
    lines = _ORDER_IN_BRACKETS.sub("(last first)", text).splitlines() or [""]
    declared = _DECLARED.fullmatch(lines[0])
    if declared:
        lines[0] = ""
    filled = [line for line in lines if line.strip(f' "{_SEPARATORS}')]
    expect_at_most(len(filled), MOST_ROWS, "rows")
    expect_at_most(len(lines), _MOST_LINES, "lines, most of them empty")
    expect_at_most(max(map(len, lines)), _LONGEST_LINE, "characters on one line")
    top = filled[:ROWS_ABOVE_HEADINGS]
    separator = declared[1] if declared else _by_headings(top) or _by_shape(top)
    sheet = Allowance().sheet("", _rows(lines, separator), by_commas=separator == ",")
    if not sheet.rows:
        raise ValidationError("The list is empty.")
    return sheet


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    try:
        return list(
            csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quotation mark must not swallow the lines after it
        return list(_line_by_line(lines, separator))


def _line_by_line(lines: list[str], separator: str) -> Iterator[list[str]]:
    for line in lines:
        balanced = line.replace('"', "") if line.count('"') % 2 else line
        yield next(csv.reader([balanced], delimiter=separator, skipinitialspace=True))


def _by_headings(top: list[str]) -> str | None:
    def score(separator: str) -> int:
        rows = zip(top, _line_by_line(top, separator), strict=True)
        scores = (
            # With a space after its comma, "Student, Test" is more likely a name than two headings.
            heading_score([clean(cell) for cell in cells[:MOST_COLUMNS]], alone=separator != "," or ", " not in line)
            for line, cells in rows
            if sum(map(bool, cells)) > 1 or (len(cells) > 1 and separator != ",")
        )
        return max(scores, default=0)

    scores = {separator: score(separator) for separator in _SEPARATORS}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else None


def _by_shape(top: list[str]) -> str:
    if len(top) > 1 and not any("\t" in line.strip() for line in top):
        for separator in ";|,":
            rows = list(_line_by_line(top, separator))
            ((width, count),) = Counter(map(len, rows)).most_common(1)
            if width > 1 and count > len(top) / 2 and (separator != "," or _is_csv(top, rows, width)):
                return separator
    return "\t"


def _is_csv(top: list[str], rows: list[list[str]], width: int) -> bool:
    """People write "Rivera, Maya" with a space after the comma, and programs don't."""
    full = [(line, row) for line, row in zip(top, rows, strict=True) if len(row) == width]
    unspaced = all(line.count(",") - line.count(", ") >= width - 1 for line, _ in full)
    columns = zip(*(row for _, row in full), strict=True)
    return unspaced or any(all(cell and not could_be_name(cell) for cell in column[1:]) for column in columns)
