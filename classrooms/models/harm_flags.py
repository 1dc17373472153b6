from django.db import models
from django.utils import timezone

from classrooms.models.practice import Practice
from classrooms.models.sessions import ClassSession, Seat


class HarmFlag(models.Model):
    """Points the teacher to text that may signal harm. The text is in the seat's or the practice's log, at `seq`."""

    class Kind(models.TextChoices):
        WORD = "word", "in a story"
        ANSWER = "answer", "as a recall answer"
        NAME = "name", "as a name"

    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="harm_flags")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    practice = models.ForeignKey(Practice, models.CASCADE, null=True, related_name="harm_flags")
    seq = models.IntegerField()
    kind = models.CharField(max_length=10, choices=Kind)
    raised_at = models.DateTimeField(default=timezone.now)
    seen_by_substitute = models.BooleanField(default=False, help_text="It still waits for a teacher")
    acknowledged_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"harm flag {self.pk}"
