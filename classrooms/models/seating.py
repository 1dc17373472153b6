from django.db import models
from django.db.models import F, Q

from classrooms.models.roster import Classroom, Student


class PlannedSeat(models.Model):
    """A student's table in the classroom's seating plan."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="planned_seats")
    student = models.ForeignKey(Student, models.CASCADE, related_name="planned_seats")
    table_number = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "student"], name="one_planned_seat_a_student")]

    def __str__(self) -> str:
        return f"planned seat {self.pk}"


class KeptApart(models.Model):
    """Two students whom seating never puts at one table by itself."""

    first = models.ForeignKey(Student, models.CASCADE, related_name="+")
    second = models.ForeignKey(Student, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["first", "second"], name="a_pair_is_kept_apart_once"),
            models.CheckConstraint(condition=Q(first__lt=F("second")), name="a_pair_is_in_order"),
        ]

    def __str__(self) -> str:
        return f"pair {self.pk}"
