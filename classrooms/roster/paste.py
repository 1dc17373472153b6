"""Adding students from a list of names, pasted from a document, an email or a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import Truncator

from classrooms.models import Classroom, Student
from classrooms.roster.names import Name, split_name
from games.rules.text import tidy

MOST_STUDENTS = 200
LONGEST_PASTE = 30_000
LONGEST_NAME = 60

_IN_BRACKETS = re.compile(r"\([^()]*\)")
_LIST_MARK = re.compile(r"^(?:[#(]?\d+[.):]\s*|#?\d+\s+(?:[-–]\s+)?|[-–—*•·◦▪●○☐\uf0b7]\s*)")
_EMAIL = re.compile(r"(?<![\w.+'-])<?[\w.+'-]+@[\w.-]+>?")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV)\.?", re.IGNORECASE)
_HEADINGS = {
    "first": re.compile(r"(student)?(first(name)?|givenname|forename)"),
    "last": re.compile(r"(student)?(last(name)?|familyname|surname)"),
    "whole": re.compile(r"(students?)?(full)?(names?)?|(class)?(list|roster)"),
}

Row = list[str]


def read_names(pasted: str) -> list[Name]:
    """Raises `ValidationError` where it would otherwise have to guess who is in the list."""
    lines = [line for line in _INVISIBLE.sub("", pasted).splitlines() if tidy(line).strip(" ,;")]
    if len(lines) > 1 and "\t" not in lines[0] and "\t" in lines[1] and any(map(_heading, _cells(lines[1], "\t"))):
        del lines[0]  # a spreadsheet's title, above its headings
    written = (_under_headings(lines) or _without_headings(lines)) if lines else []
    _expect_room(len(written))
    return [_name(text) for text in written]


@transaction.atomic
def add_students(classroom: Classroom, names: Sequence[Name]) -> list[Student]:
    """Pasting a list again adds nobody twice, though one list may hold two children of the same name."""
    Classroom.objects.select_for_update().get(pk=classroom.pk)
    enrolled = Counter(student.full_name.casefold() for student in classroom.students.all())
    size, new = enrolled.total(), []
    for name in names:
        student = Student(classroom=classroom, first_name=name.first, last_name=name.last)
        enrolled[student.full_name.casefold()] -= 1
        if enrolled[student.full_name.casefold()] < 0:
            new.append(student)
    _expect_room(size + len(new))
    return Student.objects.bulk_create(new)


def _under_headings(lines: list[str]) -> list[str]:
    """The names in a table whose first row says which columns hold them."""
    heading_row = _IN_BRACKETS.sub("", lines[0])
    delimiter = next((mark for mark in "\t;," if mark in heading_row), "\t")
    headings = [_heading(cell) for cell in _cells(heading_row, delimiter)]
    if "first" not in headings and "whole" not in headings:
        return []
    rows = [dict(reversed(list(zip(headings, _cells(line, delimiter), strict=False)))) for line in lines[1:]]
    if "first" in headings and ("last" in headings or "whole" not in headings):
        return [f"{row.get('last', '')}, {row.get('first', '')}" for row in rows if row.get("first") or row.get("last")]
    return [row["whole"] for row in rows if row.get("whole")] if len(headings) > 1 else _without_headings(lines[1:])


def _without_headings(lines: list[str]) -> list[str]:
    lines = [line for line in lines if not _is_title(line)]
    if len(lines) == 1 and (names := _along_one_line(lines[0])):
        return names
    rows = [_name_cells(line) for line in lines]
    if all("," in row[0] for row in rows) or (len(rows) > 1 and all(" " in row[0] for row in rows)):
        return [row[0] for row in rows]  # whole names, so the other columns are about something else
    if any(len(row) > 2 for row in rows):
        raise ValidationError("Copy the columns’ headings too, or only the columns of first and last names.")
    return [", ".join(reversed(row)) for row in rows]


def _along_one_line(line: str) -> list[str]:
    """The names in "Maya, Sam and Zoë". Two parts alone are usually the halves of one name."""
    if ";" in line:
        return _parts(line, ";")
    parts = _name_cells(line) if "\t" in line else _parts(line, r",|\s(?:and|&)\s")
    two_whole_names = [len(part.split()) for part in parts] == [2, 2]
    return parts if len(parts) > 2 or two_whole_names or not re.search("[,\t]", line) else []


def _parts(text: str, separator: str) -> list[str]:
    parts: list[str] = []
    for part in filter(None, map(_clean, re.split(separator, text))):
        if parts and _SUFFIX.fullmatch(part):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _cells(line: str, delimiter: str) -> Row:
    return [_clean(cell) for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def _name_cells(line: str) -> Row:
    """The cells of a row, less its number, ID, grade and email address."""
    cells = [cell for cell in _cells(line, "\t") if any(map(str.isalpha, cell))]
    return [cell for cell in cells if not any(map(str.isdigit, cell))] or cells[:1] or [tidy(line)]


def _clean(cell: str) -> str:
    return _LIST_MARK.sub("", tidy(_EMAIL.sub("", cell))).strip(" ,;")


def _heading(cell: str) -> str | None:
    letters = "".join(filter(str.isalnum, cell.lower()))
    return next((kind for kind, words in _HEADINGS.items() if letters and words.fullmatch(letters)), None)


def _is_title(line: str) -> bool:
    return line.rstrip().endswith(":") or all(map(_heading, re.split(r"[\t,;]", line.strip())))


def _name(written: str) -> Name:
    quoted = f"“{Truncator(written).chars(40)}”"
    if len(written) > LONGEST_NAME:
        raise ValidationError(f"{quoted} is too long. Put one name of up to {LONGEST_NAME} characters on each line.")
    if len(_parts(written, "[,;]")) > 2:
        raise ValidationError(f"{quoted} looks like several names. Put one student on each line.")
    name = split_name(written)
    if "@" in written or not any(map(str.isalpha, name.first)):
        raise ValidationError(f"{quoted} is not a name. Fix that line or remove it.")
    return name


def _expect_room(count: int) -> None:
    if count > MOST_STUDENTS:
        raise ValidationError(f"A classroom holds up to {MOST_STUDENTS} students, and this would make {count:,}.")
