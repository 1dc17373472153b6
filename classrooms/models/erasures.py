from django.db import models
from django.utils import timezone


class Erasure(models.Model):
    """An erasure under way. Its one number is emptied with its subject, and the row goes once the files are clear."""

    student_id = models.BigIntegerField(null=True, unique=True)
    classroom_id = models.BigIntegerField(null=True, unique=True)
    teacher_id = models.BigIntegerField(null=True, unique=True)
    began_at = models.DateTimeField(default=timezone.now)
    words = models.TextField(blank=True, help_text="One a line: the student's words still to be taken out of lists")

    def __str__(self) -> str:
        return f"erasure {self.pk}"
