"""Adding students from a pasted list of names."""

import re
from collections import Counter
from typing import NamedTuple

import nameparser

from classrooms.models import Classroom, Student
from games.rules.text import tidy

_LIST_MARK = re.compile(r"^(?:\d+[.)]?|[-*•])\s+")


class Name(NamedTuple):
    first: str
    last: str


def read_names(pasted: str) -> list[Name]:
    lines = (_LIST_MARK.sub("", tidy(line)) for line in pasted.splitlines())
    return [_split(line) for line in lines if line]


def add_students(classroom: Classroom, names: list[Name]) -> list[Student]:
    """Pasting a list again adds nobody twice, though one list may hold two children of the same name."""
    enrolled = Counter(student.full_name.casefold() for student in classroom.students.all())
    new = []
    for name in names:
        student = Student(classroom=classroom, first_name=name.first, last_name=name.last)
        enrolled[student.full_name.casefold()] -= 1
        if enrolled[student.full_name.casefold()] < 0:
            new.append(student)
    return Student.objects.bulk_create(new)


def _split(line: str) -> Name:
    name = nameparser.parse(line)
    return Name(f"{name.given} {name.middle}".strip(), name.family)
