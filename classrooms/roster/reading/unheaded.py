"""The table in a plain list, or in columns that came without their headings."""

from itertools import islice, takewhile

from classrooms.roster.limits import MOST_ROWS, expect_at_most
from classrooms.roster.names import is_given_name
from classrooms.roster.reading.headed import LONGEST_CELL, could_be_chosen
from classrooms.roster.reading.headings import Kind, heading_of
from classrooms.roster.reading.lines import LIST_MARK, along_one_line, bare, could_be_name, is_title, school_email_in
from classrooms.roster.reading.sheets import Sheet, cell_at
from classrooms.roster.reading.tables import Columns, Row, Table, column_label
from games.rules.text import words_of

Numbered = list[tuple[int, list[str]]]
_MOST_OFFERED = 12
_MOST_TITLES = 3
_SAMPLE = 200


def unheaded_table(sheet: Sheet) -> Table:
    numbered = list(sheet.rows.items())
    titles = _titles(numbered)
    body = [(number, cells) for number, cells in numbered if number not in titles]
    emails = [school_email_in(cells) for _, cells in body]
    if len(body) == 1 and (names := along_one_line(body[0][1])):
        expect_at_most(len(names), MOST_ROWS, "names")
        body = [(body[0][0], [name]) for name in names]
        emails = emails if len(names) == 1 else [""] * len(names)
    body = _aligned(body)
    width = max((len(cells) for _, cells in body), default=1)
    values = {column: [cell for _, cells in body if (cell := cell_at(cells, column))] for column in range(width)}
    offered = list(
        islice((column for column in values if width == 1 or could_be_chosen(values[column])), _MOST_OFFERED)
    )
    guess = _list_columns(numbered, values[0]) if width == 1 else _guess(sheet, values, offered, len(body))
    rows = [
        Row(number, {at: cell[:LONGEST_CELL] for at in offered if (cell := cell_at(cells, at))}, email=email)
        for (number, cells), email in zip(body, emails, strict=True)
    ]
    doubt = "Copy the columns’ headings too, or only the columns of first and last names."
    return Table(
        sheet.name,
        {column: column_label(column) for column in offered},
        rows,
        guess,
        above=[(number, text[:LONGEST_CELL]) for number, text in titles.items()],
        doubt="" if guess.has_names else f"It is not clear which columns hold the names. {doubt}",
    )


def _titles(numbered: Numbered) -> dict[int, str]:
    texts = {number: next(filter(None, cells)) for number, cells in numbered}
    widths = {number: sum(map(bool, cells)) for number, cells in numbered}
    lone = {number: text for number, text in texts.items() if widths[number] == 1}
    headings = [number for number, text in lone.items() if _is_name_heading(text)]
    found = {number for number, text in lone.items() if is_title(text)} | set(headings)
    found |= {number for number, text in texts.items() if text.endswith(":") or text.lower().startswith("total")}
    # Whatever it says, a line is a title if it is above the heading, the numbered lines or the columns.
    for opening in (
        list(takewhile(lambda number: number not in headings, texts)),
        list(takewhile(lambda number: number in lone and not LIST_MARK.match(texts[number]), texts)),
    ):
        rest = list(texts)[len(opening) :]
        is_listed = all(number in found or widths[number] > 1 or LIST_MARK.match(texts[number]) for number in rest)
        if len(opening) <= _MOST_TITLES and len(rest) > 2 and (rest[0] in headings or is_listed):
            found |= {number for number in opening if rest[0] in headings or not is_given_name(texts[number])}
    return {number: text for number, text in texts.items() if number in found}


def _is_name_heading(text: str) -> bool:
    heading = heading_of(text)
    return heading is not None and heading.kind in (Kind.FIRST, Kind.LAST, Kind.WHOLE, Kind.WHOLE_LAST_FIRST)


def _aligned(body: Numbered) -> Numbered:
    """Where each row has one name, it is a list, wherever on the row the name is."""
    names = [list(islice(filter(could_be_name, cells), 2)) or list(filter(None, cells)) for _, cells in body]
    if all(len(found) == 1 for found in names) and not _has_unknown_headings([cells for _, cells in body]):
        return [(number, found) for (number, _), found in zip(body, names, strict=True)]
    return body


def _has_unknown_headings(rows: list[list[str]]) -> bool:
    """The first row has a known heading, or a word on top of a column of numbers."""
    if len(rows) < 2 or len(rows[0]) < 2:
        return False
    return sum(heading_of(cell) is not None for cell in rows[0]) > 1 or any(
        could_be_name(cell) and all(any(map(str.isdigit, bare(cell_at(cells, column)))) for cells in rows[1:])
        for column, cell in enumerate(rows[0])
    )


def _list_columns(numbered: Numbered, names: list[str]) -> Columns:
    kinds = {heading.kind for _, cells in numbered[: _MOST_TITLES + 1] if (heading := heading_of(cells[-1]))}
    if Kind.FIRST in kinds:
        return Columns(first=0)
    return Columns(whole=0, reverse=Kind.WHOLE_LAST_FIRST in kinds and "," not in "".join(names))


def _guess(sheet: Sheet, values: dict[int, list[str]], offered: list[int], height: int) -> Columns:
    samples = {column: values[column][:_SAMPLE] for column in offered}
    named = [column for column, sample in samples.items() if sum(map(could_be_name, sample)) > len(sample) / 2]
    named = [column for column in named if set(map(str.lower, values[column])) != {"student"}]
    if not named or _has_unknown_headings([cells for cells in sheet.rows.values() if len(cells) > 1]):
        return Columns()
    leading = [bare(value) for value in values[named[0]]]
    if len(named) == 1 or all("," in name for name in leading) or (height > 1 and all(" " in n for n in leading)):
        is_one_of_several = any(_is_another_list(leading, values[column]) for column in named[1:])
        return Columns() if is_one_of_several else Columns(whole=named[0])
    if len(named) > 2:
        return Columns()
    first, last = reversed(named) if sheet.by_commas and sheet.width == 2 else named
    given = {column: sum(is_given_name(bare(value)) for value in values[column]) for column in named}
    return Columns(last, first) if given[last] > 2 * given[first] + 1 else Columns(first, last)


def _is_another_list(names: list[str], beside: list[str]) -> bool:
    """Full names that neither repeat, as a teacher's would, nor mostly share a word with the row, as guardians' do."""
    related = sum(
        not set(words_of(name)).isdisjoint(words_of(other)) for name, other in zip(names, beside, strict=False)
    )
    return len(set(beside)) == len(beside) > 1 and all(" " in name for name in beside) and related < len(beside) / 2
