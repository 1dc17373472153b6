"""What a teacher has set right. It lives outside the log and the records, so it survives a rebuild."""

from django.db import models
from django.db.models import Exists, OuterRef, Q

from classrooms.models.roster import Student
from classrooms.models.sessions import ClassSession, SessionTable

_TAKE_BACK = Q(ruling="taken_back")


class Correction(models.Model):
    """A ruling on the word, recall answer or name written at `seq`. A row can have a take-back and one other."""

    class Ruling(models.TextChoices):
        TAKEN_BACK = "taken_back", "taken back"
        NAME = "name", "marked as a name"
        INVENTED = "invented", "marked as invented"
        INTENDED = "intended", "intended word set"
        RECALLED = "recalled", "counted as recalled"
        MISSED = "missed", "counted as missed"
        CELEBRITY = "celebrity", "counted as a celebrity"
        NOT_A_CELEBRITY = "not_a_celebrity", "not counted as a celebrity"

    table = models.ForeignKey(SessionTable, models.CASCADE, related_name="corrections")
    seq = models.IntegerField()
    ruling = models.CharField(max_length=20, choices=Ruling)
    intended = models.TextField(blank=True, help_text="The word that the child meant, if that is the ruling")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "seq"], condition=_TAKE_BACK, name="one_take_back_a_row"),
            models.UniqueConstraint(fields=["table", "seq"], condition=~_TAKE_BACK, name="one_other_ruling_a_row"),
        ]

    def __str__(self) -> str:
        return f"table {self.table_id}, row {self.seq}: {self.ruling}"


class LeftOutSession(models.Model):
    """A session that enters none of this student's figures. Its records stay as they are."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="left_out_sessions", db_index=False)
    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="left_out")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "session"], name="left_out_once")]

    def __str__(self) -> str:
        return f"student {self.student_id}, session {self.session_id}"


def note_of(ruling: str, intended: str) -> str:
    """How a correction is marked where it shows. Empty for none."""
    if ruling == Correction.Ruling.INTENDED:
        return f"meant “{intended}”"
    return ruling and Correction.Ruling(ruling).label


def is_left_out() -> Exists:
    """For any query of tallies or authored records: `.exclude(is_left_out())`."""
    return Exists(LeftOutSession.objects.filter(student=OuterRef("seat__student"), session=OuterRef("session")))
