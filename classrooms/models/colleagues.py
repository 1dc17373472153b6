"""Who may come into a classroom besides its owner."""

from datetime import date
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone

from classrooms.models.roster import Classroom


class Colleague(models.Model):
    class Role(models.TextChoices):
        CO_TEACHER = "co_teacher", "Co-teacher"
        COACH = "coach", "Literacy coach"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="colleagues")
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    role = models.CharField(max_length=10, choices=Role)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["classroom", "teacher"], name="one_role_a_colleague")]

    def __str__(self) -> str:
        return f"colleague {self.pk}"


class SubstitutePass(models.Model):
    """Lets whoever holds its code run a classroom's saved lesson on one day. It is deleted when canceled."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="passes")
    issued_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    day = models.DateField(help_text="In the classroom's time zone")
    code_hash = models.CharField(max_length=64, unique=True)
    first_used_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["day", "pk"]

    def __str__(self) -> str:
        return f"pass {self.pk}"


def today_in(classroom: Classroom) -> date:
    return timezone.localdate(timezone=ZoneInfo(classroom.time_zone))
