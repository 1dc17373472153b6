from django.conf import settings
from django.db import models
from django.utils import timezone

from classrooms.models.roster import Classroom, Student

LONGEST_NOTE = 2_000


class Note(models.Model):
    """A teacher's private note on a student. It stays with the classroom where it was written."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="notes")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    text = models.TextField(max_length=LONGEST_NOTE)
    written_at = models.DateTimeField(default=timezone.now, editable=False)
    edited_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["-written_at", "-pk"]

    def __str__(self) -> str:
        return f"note {self.pk}"  # no text, because this can reach a log
