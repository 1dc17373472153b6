"""Who reads a note: the owner and co-teachers of the classroom where it was written, and nobody else."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classrooms.models import Classroom, Colleague, Note, Student, Teacher

A_DOUBLE_CLICK = timedelta(minutes=1)


def notes_on(student: Student, reader: Teacher) -> QuerySet[Note] | None:
    """None for a coach. An archived classroom's teachers still read its notes."""
    shared = Colleague.objects.filter(teacher=reader, role=Colleague.Role.CO_TEACHER).values("classroom")
    taught = Classroom.objects.filter(Q(teacher=reader) | Q(pk__in=shared))
    if not taught.filter(pk=student.classroom_id).exists():
        return None
    return student.notes.filter(classroom__in=taught).select_related("author", "classroom")


@transaction.atomic
def add_note(student: Student, author: Teacher, text: str) -> None:
    """Once, however often the form is sent."""
    Student.objects.select_for_update().filter(pk=student.pk).first()
    note = {"classroom": student.classroom, "author": author, "text": text}
    if not student.notes.filter(**note, written_at__gt=timezone.now() - A_DOUBLE_CLICK).exists():
        student.notes.create(**note)


def may_delete(note: Note, teacher: Teacher) -> bool:
    """Only its author may reword a note, but the owner can clear away those of a colleague who has left."""
    return teacher.pk in (note.author_id, note.classroom.teacher_id)
