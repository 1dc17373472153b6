"""Writes the audit trail. Call it inside the transaction of the change itself."""

from classrooms.models import AuditEntry, Classroom, Student, Teacher

Action = AuditEntry.Action


def record(
    action: Action,
    by: Teacher | None,
    *,
    teacher: Teacher | None = None,
    classroom: Classroom | None = None,
    student: Student | None = None,
) -> None:
    AuditEntry.objects.create(
        action=action,
        by_id=by.pk if by else None,
        teacher_id=teacher.pk if teacher else None,
        classroom_id=classroom.pk if classroom else student.classroom_id if student else None,
        student_id=student.pk if student else None,
    )
