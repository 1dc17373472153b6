"""The names that children see: a first name and, where needed, the start of the last."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from classrooms.models import Student


def short_names(students: Iterable[Student]) -> dict[int, str]:
    """No two are alike. Those that nothing else tells apart are numbered in the order they were added."""
    namesakes = defaultdict(list)
    for student in students:
        namesakes[_as_read(student.first_name)].append(student)
    names = {student.pk: _tell_apart(student, group) for group in namesakes.values() for student in group}
    alike = defaultdict(list)
    for student_id in sorted(names):
        alike[_as_read(names[student_id])].append(student_id)
    for group in alike.values():
        for number, student_id in enumerate(group if len(group) > 1 else [], start=1):
            names[student_id] += f" ({number})"
    return names


def _tell_apart(student: Student, namesakes: list[Student]) -> str:
    if len(namesakes) == 1:
        return student.first_name
    last = student.last_name
    others = {_as_read(other.last_name) for other in namesakes} - {_as_read(last)}
    starts = (last[:length] for length in range(1, len(last)) if last[length - 1].isalpha())
    start = next((start for start in starts if not any(other.startswith(_as_read(start)) for other in others)), None)
    return f"{student.first_name} {f'{start}.' if start else last}".strip()


def _as_read(name: str) -> str:
    """A child cannot be expected to tell Zoe from Zoë or ZOE."""
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter)
    ).casefold()
