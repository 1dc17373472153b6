"""Erases from a restored database whoever was erased after its backup was made.

What led up to each erasure has been rolled back too, so as much of it as the erasure needs is done again first.
"""

from collections.abc import Callable, Collection, Iterator

from django.core.exceptions import ValidationError
from django.utils import timezone

from classrooms.audit import Action
from classrooms.hosting import sessions
from classrooms.hosting.changes import open_sessions
from classrooms.models import AuditEntry, Classroom, ClassSession, Colleague, Student, Teacher
from classrooms.privacy import erasing


def erase_again(since: list[AuditEntry]) -> list[str]:
    """`since` is the audit trail after the backup, oldest first. Returns a line for each erasure."""
    notes: list[str] = []
    for place, entry in enumerate(since):
        if entry.action in AuditEntry.ERASURES:
            notes += _ERASERS.get(entry.action, _erase_student)(entry, since[:place])
    erasing.finish_begun(before=timezone.now(), even_if_slow=True)
    return notes


def _erase_student(entry: AuditEntry, earlier: list[AuditEntry]) -> Iterator[str]:
    return _erase_students(_with_merged_entries(entry, earlier), entry)


def _erase_students(ids: Collection[int], entry: AuditEntry) -> Iterator[str]:
    for student in Student.objects.filter(pk__in=ids):
        _end_sessions()
        # The erasure was allowed, so a teacher had acknowledged these.
        erasing.waiting_flags_of(student).update(acknowledged_at=entry.at)
        erasing.erase_student(student, None)
        yield f"Erased student {student.pk} again."


def _erase_classroom(entry: AuditEntry, earlier: list[AuditEntry]) -> Iterator[str]:
    """It takes the students who were in it when it was erased, wherever the backup has them."""
    moves = (move for move in earlier if move.action == Action.MOVED_STUDENT_IN)
    places = {move.student_id or 0: move.classroom_id or 0 for move in moves}
    yield from _erase_students([student for student in places if places[student] == entry.classroom_id], entry)
    for classroom in Classroom.objects.filter(pk=entry.classroom_id or 0):
        _end_sessions()
        for student in classroom.students.filter(pk__in=places):
            yield from _move_out(student, places[student.pk])
        erasing.erase_classroom(classroom, None)
        yield f"Erased classroom {classroom.pk} again."


def _move_out(student: Student, classroom_id: int) -> Iterator[str]:
    """A classroom that is newer than the backup gets a stand-in with its number, which later erasures name."""
    old = student.classroom
    stand_in = {"teacher": old.teacher, "name": f"Restored classroom {classroom_id}", "time_zone": old.time_zone}
    to, is_new = Classroom.objects.get_or_create(pk=classroom_id, defaults=stand_in)
    Student.objects.filter(pk=student.pk).update(classroom=to, handover=None)
    if is_new:
        yield f"Students who had moved to a newer classroom are in “{to.name}”, with teacher {to.teacher_id}."


def _erase_teacher(entry: AuditEntry, earlier: list[AuditEntry]) -> Iterator[str]:
    for teacher in Teacher.objects.filter(pk=entry.teacher_id or 0):
        _end_sessions()
        for handover in _latest_first(earlier, Action.HANDED_OVER_CLASSROOM):
            heir, classroom_id = Teacher.objects.filter(pk=handover.teacher_id or 0).first(), handover.classroom_id or 0
            if heir and teacher.classrooms.filter(pk=classroom_id).update(teacher=heir):
                Colleague.objects.filter(classroom=classroom_id, teacher=heir).delete()
        if teacher.is_administrator:
            roles = _latest_first(earlier, Action.MADE_ADMINISTRATOR, Action.UNMADE_ADMINISTRATOR)
            for role in reversed(roles):
                made = role.action == Action.MADE_ADMINISTRATOR
                Teacher.objects.filter(pk=role.teacher_id or 0).update(is_administrator=made)
        try:
            erasing.erase_teacher(teacher, None)
            yield f"Erased teacher {teacher.pk} again."
        except ValidationError as refusal:  # whoever took over from them is not in the backup
            Teacher.objects.filter(pk=teacher.pk).update(is_active=False)
            yield f"Teacher {teacher.pk} is suspended, and YOU MUST ERASE THEM AGAIN. {refusal.messages[0]}"


_ERASERS: dict[str, Callable[[AuditEntry, list[AuditEntry]], Iterator[str]]] = {
    Action.ERASED_CLASSROOM: _erase_classroom,
    Action.ERASED_TEACHER: _erase_teacher,
}


def _with_merged_entries(entry: AuditEntry, earlier: list[AuditEntry]) -> set[int]:
    """In the backup, a child may still be two students. A merge writes two entries, one after the other."""
    ids, kept = {entry.student_id or 0}, {}
    for merge in _latest_first(earlier, Action.MERGED_AWAY, Action.MERGED_INTO):
        if merge.action == Action.MERGED_INTO:
            kept[merge.classroom_id] = merge.student_id
        elif kept.get(merge.classroom_id) in ids:
            ids.add(merge.student_id or 0)
    return ids


def _latest_first(entries: list[AuditEntry], *actions: str) -> list[AuditEntry]:
    return [entry for entry in reversed(entries) if entry.action in actions]


def _end_sessions() -> None:
    """Those that were open during the backup. Nobody is erased from an open one."""
    for session_id in open_sessions().values_list("pk", flat=True):
        sessions.finish(session_id, ClassSession.Ending.NOW)
