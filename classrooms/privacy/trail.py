"""Reads the audit trail. Names are looked up as it is read, so an erased person is left as a number."""

from collections.abc import Iterable
from dataclasses import dataclass

from classrooms.audit import Action
from classrooms.models import AuditEntry, Classroom, Student, Teacher

EXPORTS = [Action.EXPORTED_STUDENT, Action.EXPORTED_MEASURES, Action.EXPORTED_LOG, Action.BACKED_UP]
ERASURES = [*AuditEntry.ERASURES, Action.MERGED_AWAY, Action.MERGED_INTO, Action.GAVE_NOTICE, Action.KEPT]
KINDS = {
    "Exports and backups": [*EXPORTS, Action.RESTORED],
    "Erasures and retention": ERASURES,
    "Changes of access": [action for action in Action if action not in (*EXPORTS, Action.RESTORED, *ERASURES)],
}


@dataclass(frozen=True)
class Line:
    entry: AuditEntry
    who: str
    teacher: str
    classroom: str
    student: str


def lines(entries: Iterable[AuditEntry], naming_students_of: Classroom | None) -> list[Line]:
    """A student who has moved on to another classroom is not named."""
    entries = list(entries)
    accounts = Teacher.objects.filter(pk__in=_numbers(entries, "by_id", "teacher_id"))
    teachers = {teacher.pk: teacher.display_name for teacher in accounts}
    rooms = Classroom.objects.unerased().filter(pk__in=_numbers(entries, "classroom_id"))
    classrooms = dict(rooms.values_list("pk", "name"))
    students = {
        each.pk: each.full_name if naming_students_of and each.classroom_id == naming_students_of.pk else ""
        for each in Student.objects.filter(pk__in=_numbers(entries, "student_id"))
    }
    return [
        Line(
            entry,
            who=_name("Teacher", entry.by_id, teachers) or _without_an_account(entry),
            teacher=_name("Teacher", entry.teacher_id, teachers),
            classroom=_name("Classroom", entry.classroom_id, classrooms),
            student=_name("Student", entry.student_id, students),
        )
        for entry in entries
    ]


def _numbers(entries: list[AuditEntry], *fields: str) -> set[int]:
    return {pk for entry in entries for field in fields if (pk := getattr(entry, field))}


def _name(kind: str, pk: int | None, names: dict[int, str]) -> str:
    if pk is None:
        return ""
    return (names[pk] or f"{kind} {pk}") if pk in names else f"{kind} {pk} (erased)"


def _without_an_account(entry: AuditEntry) -> str:
    return "A substitute" if entry.action == Action.USED_PASS else "The server"
