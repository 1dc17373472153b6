"""What the retention period has to remember."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from classrooms.models.roster import Classroom, Student


class Retention(models.Model):
    """Where a classroom, or one student of it, stands in the retention period."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="+")
    student = models.OneToOneField(Student, models.CASCADE, null=True, related_name="+")
    used_at = models.DateTimeField(default=timezone.now, help_text="Play raises it only once a notice would be due")
    # Only under notice.
    notice_ends = models.DurationField(null=True, help_text="On the notice clock")
    told = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    emails = models.PositiveSmallIntegerField(default=0, help_text="How many have gone out about this notice")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom"], condition=Q(student=None), name="one_retention_a_classroom")
        ]

    def __str__(self) -> str:
        return f"retention {self.pk}"


class NoticeClock(models.Model):
    """One row. It counts the time that the server has seen pass, since the calendar may be wrong."""

    read_at = models.DateTimeField(default=timezone.now)
    counted = models.DurationField(default=timedelta)

    def __str__(self) -> str:
        return "notice clock"
