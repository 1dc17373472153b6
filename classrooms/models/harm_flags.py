from django.db import models
from django.utils import timezone

from classrooms.models.sessions import ClassSession, Seat


class HarmFlag(models.Model):
    """Points the teacher to text that may signal harm. The text is in the log of the seat's table, at `seq`."""

    class Kind(models.TextChoices):
        WORD = "word", "in a story"
        ANSWER = "answer", "as a recall answer"
        NAME = "name", "as a name"

    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="harm_flags")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    seq = models.IntegerField()
    kind = models.CharField(max_length=10, choices=Kind)
    raised_at = models.DateTimeField(default=timezone.now)
    seen_by_substitute = models.BooleanField(default=False, help_text="It still waits for a teacher")
    acknowledged_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"harm flag {self.pk}"
