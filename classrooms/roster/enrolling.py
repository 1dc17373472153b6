"""Carrying out a preview. Only names, school IDs and school emails are stored."""

from collections import Counter
from collections.abc import Collection, Sequence

from classrooms.models import Classroom, Student
from classrooms.roster.limits import expect_room
from classrooms.roster.preview import Line, Step
from classrooms.roster.reading.entries import id_key

_FIELDS = ["first_name", "last_name", "school_id", "school_email", "archived_at"]


def enroll(classroom: Classroom, lines: Sequence[Line], checked: Collection[int] | None = None) -> Counter[Step]:
    """Call it in the transaction that locked the classroom and made the preview. `checked` holds lines' places."""
    steps = [(line, line.step if checked is None else line.decided(line.place in checked)) for line in lines]
    tally = Counter(step for _, step in steps)
    expect_room(classroom.students.enrolled().count() + tally[Step.ADD] + tally[Step.RESTORE])
    taken = {id_key(school_id) for school_id in classroom.students.values_list("school_id", flat=True)}
    emails = set(classroom.students.values_list("school_email", flat=True))
    new, changed = [], []
    for line, step in steps:
        student = Student(classroom=classroom) if step is Step.ADD else line.student
        if step is Step.SKIP or student is None or line.entry.name is None:
            continue
        before = _state(student)
        if step in (Step.ADD, Step.RENAME):
            student.first_name, student.last_name = line.entry.name
        if step is Step.RESTORE:
            student.archived_at = None
        if not student.school_id and id_key(line.entry.school_id) not in taken:
            student.school_id = line.entry.school_id
            taken.add(id_key(student.school_id))
        if not student.school_email and line.entry.email not in emails:
            student.school_email = line.entry.email
            emails.add(student.school_email)
        if step is Step.ADD:
            new.append(student)
        elif _state(student) != before:
            changed.append(student)
    Student.objects.bulk_create(new)
    Student.objects.bulk_update(changed, _FIELDS)
    return tally


def _state(student: Student) -> list[object]:
    return [getattr(student, field) for field in _FIELDS]
