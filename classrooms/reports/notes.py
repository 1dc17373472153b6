"""Who reads a note: the owner and co-teachers of the classroom where it was written, and nobody else."""

from django.db.models import Q, QuerySet

from classrooms.models import Classroom, Colleague, Note, Student, Teacher


def notes_on(student: Student, reader: Teacher) -> QuerySet[Note] | None:
    """None for a coach. An archived classroom's teachers still read its notes."""
    shared = Colleague.objects.filter(teacher=reader, role=Colleague.Role.CO_TEACHER).values("classroom")
    taught = Classroom.objects.filter(Q(teacher=reader) | Q(pk__in=shared))
    if not taught.filter(pk=student.classroom_id).exists():
        return None
    return student.notes.filter(classroom__in=taught).select_related("author", "classroom")


def may_delete(note: Note, teacher: Teacher) -> bool:
    """Only its author may reword a note, but the owner can clear away those of a colleague who has left."""
    return teacher.pk in (note.author_id, note.classroom.teacher_id)
