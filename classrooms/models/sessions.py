from django.db import models
from django.db.models import Q
from django.utils import timezone

from classrooms.models.lessons import LessonChoices
from classrooms.models.roster import Classroom, Student
from games.live.models import Table
from games.rules.terms import DEFAULT_IDEA_AGE


class ClassSession(LessonChoices):
    class Status(models.TextChoices):
        LOBBY = "lobby"
        PLAYING = "playing"
        CLOSED = "closed"

    class Ending(models.TextChoices):
        AFTER_DEAL = "after_deal"
        NOW = "now"
        KEEP = "keep"

    class Sound(models.TextChoices):
        CHOICE = "choice", "students choose"
        ON = "on"
        OFF = "off"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="sessions")
    code = models.CharField(max_length=6)
    teacher_address = models.GenericIPAddressField(null=True, blank=True, help_text="Kept only while it is open")
    status = models.CharField(max_length=10, choices=Status, default=Status.LOBBY)
    version = models.IntegerField(default=1, help_text="Raised by every change that a running table should see")
    opened_at = models.DateTimeField(default=timezone.now)
    bell = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    resumed_at = models.DateTimeField(null=True)
    locked = models.BooleanField(default=False, help_text="A new name waits for the teacher")
    sound = models.CharField(max_length=10, choices=Sound, default=Sound.CHOICE, db_default=Sound.CHOICE)
    paused_by_outage = models.BooleanField(default=False)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-opened_at"]
        constraints = [
            models.UniqueConstraint(fields=["code"], condition=~Q(status="closed"), name="one_open_session_a_code"),
            models.UniqueConstraint(
                fields=["classroom"], condition=~Q(status="closed"), name="one_open_session_a_classroom"
            ),
        ]

    def __str__(self) -> str:
        return f"session {self.pk}"

    @property
    def is_open(self) -> bool:
        return self.status != self.Status.CLOSED

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"


class Claim(models.Model):
    """One browser's claim to be one student, for one session."""

    class Status(models.TextChoices):
        ADMITTED = "admitted"
        WAITING = "waiting"
        DENIED = "denied"
        REPLACED = "replaced"
        LEFT = "left"
        REMOVED = "removed"

    class Reason(models.TextChoices):
        """Why a claim waits for the teacher."""

        STUCK = "stuck"
        NO_TRIES = "no_tries"
        LATE = "late"
        AFTER_REMOVAL = "after_removal"

    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="claims")
    student = models.ForeignKey(Student, models.CASCADE, related_name="claims")
    token_hash = models.CharField(max_length=64, unique=True)
    status = models.CharField(max_length=10, choices=Status)
    reason = models.CharField(max_length=15, choices=Reason, blank=True)
    browser = models.CharField(max_length=64, blank=True)
    sat_out = models.BooleanField(default=False)
    removed = models.BooleanField(default=False, help_text="On all the student's claims, so that leaving keeps it")
    idea_age = models.PositiveSmallIntegerField(default=DEFAULT_IDEA_AGE, help_text="The level of the ideas offered")
    made_at = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["session", "student"], condition=Q(status="admitted"), name="one_browser_a_student"
            )
        ]

    def __str__(self) -> str:
        return f"claim {self.pk}"


class SessionTable(models.Model):
    """A table's place in a class session. A kept game moves on to a later session."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True)
    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    paused = models.BooleanField(default=False, help_text="By the teacher, apart from the rest of the class")
    computers = models.PositiveSmallIntegerField(null=True, help_text="How many, if the teacher has chosen")
    projected_seq = models.IntegerField(default=0, help_text="The records hold the log up to here")
    closed_seq = models.IntegerField(default=0, help_text="Later rows cannot change the records up to here")
    revision = models.IntegerField(default=0, help_text="Raised by every write of its records, and every correction")
    settled = models.BooleanField(default=False, help_text="Long over and fully recorded, so the sweep passes it by")

    class Meta:
        ordering = ["number"]
        indexes = [models.Index(fields=["session"], condition=Q(settled=False), name="unsettled_tables")]

    def __str__(self) -> str:
        return f"table {self.pk}"


class Seat(models.Model):
    """The only link between the log and a student. A seat has one occupant for ever."""

    table = models.ForeignKey(SessionTable, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    student = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="seats")
    computer = models.CharField(max_length=12, blank=True, default="", db_default="", help_text="If one, its name")
    closed = models.BooleanField(default=False, help_text="Its student was moved, and has a later seat")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_occupant_a_seat")]

    def __str__(self) -> str:
        return f"table {self.table_id}, seat {self.number}"
