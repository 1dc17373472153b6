from django.db import models

from classrooms.models.sessions import SessionTable


class Correction(models.Model):
    """A teacher's ruling on the word or name written at `seq`. It lives outside the log, and survives a rebuild."""

    class Ruling(models.TextChoices):
        TAKEN_BACK = "taken_back"
        CELEBRITY = "celebrity"
        NOT_A_CELEBRITY = "not_a_celebrity"

    table = models.ForeignKey(SessionTable, models.CASCADE, related_name="corrections")
    seq = models.IntegerField()
    ruling = models.CharField(max_length=20, choices=Ruling)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "seq"], name="one_ruling_a_row")]

    def __str__(self) -> str:
        return f"table {self.table_id}, row {self.seq}: {self.ruling}"
