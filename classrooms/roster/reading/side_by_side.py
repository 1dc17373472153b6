"""A sheet with headings may hold several lists side by side, as when a class is fitted onto one page."""

from dataclasses import replace

from classrooms.roster.reading.headed import HeadedSheet, labels_of
from classrooms.roster.reading.sheets import Sheet
from classrooms.roster.reading.tables import Table

_MOST_LISTS = 12


def headed_table(sheet: Sheet, start: int) -> Table:
    """Each list's rows, with the columns of the first."""
    first, *others = [HeadedSheet(part, start).table() for part in _lists(sheet, start)]
    for other in others:
        first.rows += other.rows
    return first


def _lists(sheet: Sheet, start: int) -> list[Sheet]:
    labels = [label.lower() for label in labels_of(sheet, start)]
    leading = next(filter(None, labels))
    edges = [column for column, label in enumerate(labels) if label == leading]
    spans = [slice(left, right) for left, right in zip(edges, [*edges[1:], None], strict=True)]
    if not 1 < len(spans) <= _MOST_LISTS or len({"\t".join(labels[span]).rstrip() for span in spans}) > 1:
        return [sheet]
    return [
        replace(sheet, rows={number: cells[span] for number, cells in sheet.rows.items() if any(cells[span])})
        for span in spans
    ]
