"""The names that children see: a first name and, where needed, the start of the last."""

from collections import defaultdict
from collections.abc import Iterable

from classrooms.models import Student
from games.rules.text import plain


def short_names(students: Iterable[Student]) -> dict[int, str]:
    namesakes = defaultdict(list)
    for student in students:
        namesakes[plain(student.first_name)].append(student)
    return {student.pk: _tell_apart(student, group) for group in namesakes.values() for student in group}


def _tell_apart(student: Student, namesakes: list[Student]) -> str:
    if len(namesakes) == 1:
        return student.first_name
    last = student.last_name
    twins = sorted(other.pk for other in namesakes if plain(other.last_name) == plain(last))
    others = [plain(other.last_name) for other in namesakes if other.pk not in twins]
    starts = (last[:length] for length in range(1, len(last)) if last[length - 1].isalpha())
    start = next((start for start in starts if not any(other.startswith(plain(start)) for other in others)), None)
    name = f"{student.first_name} {f'{start}.' if start else last}".strip()
    return f"{name} ({twins.index(student.pk) + 1})" if len(twins) > 1 else name
