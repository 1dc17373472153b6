"""The table in a sheet that has a row of headings."""

from collections.abc import Sequence
from itertools import islice

from classrooms.roster.limits import LONGEST_SCHOOL_ID
from classrooms.roster.reading.headings import (
    ROWS_ABOVE_HEADINGS,
    Heading,
    Kind,
    heading_of,
    heading_score,
    is_about_things,
)
from classrooms.roster.reading.lines import ADULT, TITLE, could_be_name, school_email_in
from classrooms.roster.reading.sheets import Sheet, cell_at
from classrooms.roster.reading.standing import is_about_adults, is_private, why_not_enrolled
from classrooms.roster.reading.tables import Columns, Row, Table, column_label
from games.rules.text import words_of

LONGEST_CELL = 100
_NAME_KINDS = {Kind.FIRST, Kind.LAST, Kind.MORE_LAST, Kind.WHOLE, Kind.WHOLE_LAST_FIRST, Kind.PREFERRED}
_MOST_SPARE_COLUMNS = 12


def heading_row(sheet: Sheet) -> int | None:
    top = dict(islice(sheet.rows.items(), ROWS_ABOVE_HEADINGS))
    # Several rows that say "student" give a role, not a heading.
    is_role = sum(len(cells) > 1 and "student" in map(str.lower, cells[1:]) for cells in top.values()) > len(top) / 2
    scores = {
        number: heading_score([cell for cell in cells if not (is_role and cell.lower() == "student")])
        for number, cells in top.items()
    }
    return max(scores, key=scores.__getitem__) if any(scores.values()) else None


class HeadedSheet:
    def __init__(self, sheet: Sheet, start: int) -> None:
        self._sheet, self._start = sheet, start
        self._labels = labels_of(sheet, start)
        self._headings = {column: found for column, cell in enumerate(self._labels) if (found := heading_of(cell))}
        self._body = {number: self._mended(cells) for number, cells in sheet.rows.items() if number > start}

    def table(self) -> Table:
        guess = self._guess()
        kept = self._offered()
        section = next((column for column in self._of(Kind.SECTION) if len(set(self._values(column))) > 1), None)
        personal = self._best(Kind.PERSONAL)
        people = {"": 0}
        email = self._email_column()
        staff = ADULT if self._lists_staff() else ""
        rows = [
            Row(
                number,
                {column: cell[:LONGEST_CELL] for column in kept if (cell := cell_at(cells, column))},
                skip=self._repeats_headings(cells, guess) or staff or why_not_enrolled(self._headings, cells),
                section=cell_at(cells, section)[:LONGEST_CELL],
                person=people.setdefault(cell_at(cells, personal).lower(), len(people)),
                email=school_email_in([cell_at(cells, email)]),
            )
            for number, cells in self._body.items()
        ]
        labels = {column: cell_at(self._labels, column)[:LONGEST_CELL] or column_label(column) for column in kept}
        above = [
            (number, next(filter(None, cells))[:LONGEST_CELL])
            for number, cells in self._sheet.rows.items()
            if number < self._start
        ]
        doubt = "" if guess.has_names else "No column is headed as the students’ names, such as “First name”."
        return Table(self._sheet.name, labels, rows, guess, above, has_headings=True, doubt=doubt)

    def _guess(self) -> Columns:
        first, last, preferred = self._best(Kind.FIRST), self._best(Kind.LAST), self._best(Kind.PREFERRED)
        whole = self._best(Kind.WHOLE, Kind.WHOLE_LAST_FIRST)
        if first is None and whole is None:
            first, whole, preferred = (None, preferred, None) if last is None else (preferred, None, None)
        if whole is not None and first is not None and last is not None and self._outranks(whole, first):
            first = last = None
        if whole is not None and (first is None) != (last is None):
            # Beside one half, "Name", "Nom" or "Nombre" is the other half, unless it has the two together.
            if self._contains(whole, last if first is None else first):
                first = last = None
            else:
                first, last = (whole, last) if first is None else (first, whole)
        if first is not None:
            school_id = self._school_id(first, last)
            return Columns(first, last, self._best(Kind.MORE_LAST), preferred=preferred, school_id=school_id)
        if whole is None or (not self._headings[whole].says_student and is_about_things(self._labels)):
            return Columns()
        reverse = self._headings[whole].kind is Kind.WHOLE_LAST_FIRST and "," not in "".join(self._values(whole))
        return Columns(whole=whole, preferred=preferred, school_id=self._school_id(whole), reverse=reverse)

    def _school_id(self, *names: int | None) -> int | None:
        """The best column of IDs that tells the students apart, and is no mere numbering of the rows."""
        named = [cells for cells in self._body.values() if all(cell_at(cells, n) for n in names if n is not None)]
        for column in self._of(Kind.SCHOOL_ID):
            pairs = {
                (school_id, *(cell_at(cells, name) for name in names))
                for cells in named
                if (school_id := cell_at(cells, column))
            }
            ids = {pair[0] for pair in pairs}
            is_numbering = ids & {"1", "1.", "01"} and all(len(each) <= len(f"{len(named)}.") for each in ids)
            is_named_id = self._headings[column].says_student and self._headings[column].key == "id"
            if len(ids) > 0.8 * len(pairs) and _are_ids(list(ids)) and (is_named_id or not is_numbering):
                return column
        return None

    def _email_column(self) -> int | None:
        """The best one that holds school emails. In a list of contacts, the plain "Email" is an adult's."""
        whole, first = self._best(Kind.WHOLE, Kind.WHOLE_LAST_FIRST), self._best(Kind.FIRST)
        lists_contacts = whole is not None and first is not None and self._outranks(whole, first)
        for column in self._of(Kind.PERSONAL):
            is_the_students = self._headings[column].says_student or not lists_contacts
            if is_the_students and any(school_email_in([cell]) for cell in self._values(column)):
                return column
        return None

    def _offered(self) -> list[int]:
        """Birthdays, addresses, marks and the like go no further than this."""
        known = self._of(*_NAME_KINDS, Kind.SCHOOL_ID)
        spare = (
            column
            for column in range(self._sheet.width)
            if column not in self._headings
            and not is_private(cell_at(self._labels, column))
            and could_be_chosen(self._values(column))
        )
        return sorted({*known, *islice(spare, _MOST_SPARE_COLUMNS)})

    def _of(self, *kinds: Kind) -> list[int]:
        """The columns of these kinds that hold something, the best first."""
        found = {column: heading for column, heading in self._headings.items() if heading.kind in kinds}
        filled = (column for column in found if any(cell_at(cells, column) for cells in self._body.values()))
        return sorted(filled, key=lambda column: _preference(found[column]))

    def _best(self, *kinds: Kind) -> int | None:
        return next(iter(self._of(*kinds)), None)

    def _values(self, column: int) -> list[str]:
        return [cell for cells in self._body.values() if (cell := cell_at(cells, column))]

    def _contains(self, whole: int, half: int | None) -> bool:
        pairs = [(cell_at(cells, whole).lower(), cell_at(cells, half).lower()) for cells in self._body.values()]
        return sum(part in full for full, part in pairs if part) > sum(bool(part) for _, part in pairs) / 2

    def _outranks(self, whole: int, first: int) -> bool:
        """In a list of contacts, the plain "First name" is an adult's, and the child has "Student name"."""
        is_the_students = self._headings[whole].says_student and not self._headings[first].says_student
        return is_the_students and not self._contains(whole, first)

    def _lists_staff(self) -> bool:
        """Clever's and Microsoft's lists of teachers differ from those of students only in whose ID leads."""
        leads_with_staff = any(
            is_about_adults(label) and {"id", "number"} & set(words_of(label)) for label in self._labels[:2]
        )
        return leads_with_staff and not any(heading.says_student for heading in self._headings.values())

    def _repeats_headings(self, cells: list[str], guess: Columns) -> str:
        column = guess.whole if guess.first is None else guess.first
        cell = cell_at(cells, column).lower()
        return TITLE if cell and cell == cell_at(self._sheet.rows[self._start], column).lower() else ""

    def _mended(self, cells: list[str]) -> list[str]:
        """A comma without quotation marks makes two cells of "Rivera, Maya", and the row one too long."""
        if len(cells) == len(self._labels) + 1:
            for at, heading in self._headings.items():
                halves = cells[at : at + 2]
                is_split = all(map(could_be_name, halves)) and "," not in halves[0]
                if heading.kind in (Kind.WHOLE, Kind.WHOLE_LAST_FIRST) and is_split and self._sheet.by_commas:
                    return [*cells[:at], ", ".join(halves), *cells[at + 2 :]]
        return cells


def could_be_chosen(values: Sequence[str]) -> bool:
    """Whether a column with no known heading could hold names or IDs."""
    sample = values[:ROWS_ABOVE_HEADINGS]
    names = sum(len(value) > 1 and could_be_name(value) for value in sample)
    ids = len(set(sample)) == len(sample) and all(value.isalnum() and len(value) > 2 for value in sample)
    return bool(sample) and (names > len(sample) / 2 or ids)


def _are_ids(values: Sequence[str]) -> bool:
    return all(len(value) <= LONGEST_SCHOOL_ID and "@" not in value for value in values)


def _preference(heading: Heading) -> tuple[bool, int]:
    return not heading.says_student, heading.rank


def labels_of(sheet: Sheet, start: int) -> list[str]:
    """With "Student" and "Parent" merged over two pairs of name columns, the parent's are headed as such."""
    labels, above = sheet.rows[start], sheet.rows.get(start - 1, [])
    if sum(map(bool, above)) < 2 or not any(heading.says_student for heading in map(heading_of, above) if heading):
        return labels
    group, headed = "", []
    for column, label in enumerate(labels):
        group = cell_at(above, column) or group
        headed.append(f"{group} {label}" if is_about_adults(group) else label)
    return headed
