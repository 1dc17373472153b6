from django.conf import settings
from django.db import models
from django.utils import timezone

from classrooms.models.avatars import AVATARS

NOBODY = "nobody"  # in place of the email of whoever owns the remnants of erased classrooms
NO_CLOCK = 0
PACES = [*((pace, f"{pace}× time") for pace in range(1, 11)), (NO_CLOCK, "No clock")]


def language_choices() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


class ClassroomQuerySet(models.QuerySet["Classroom"]):
    def unerased(self) -> "ClassroomQuerySet":
        """For lists of every classroom, which must pass over the remnants that erasures leave."""
        return self.exclude(teacher__email=NOBODY)


class Classroom(models.Model):
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="classrooms")
    name = models.CharField(max_length=60)
    time_zone = models.CharField(max_length=64, default="UTC")
    language = models.CharField("students’ language", max_length=10, choices=language_choices, default="en")
    allow_classmates = models.BooleanField("let stories use classmates’ names", default=False)
    own_names = models.TextField("your own celebrities", blank=True, max_length=10_000, help_text="One name a line.")
    allowed_words = models.TextField("your own allowed words", blank=True, help_text="One a line")
    blocked_words = models.TextField("your own blocked words", blank=True, help_text="One a line")
    is_demo = models.BooleanField(default=False, help_text="Its students are made up")
    archived_at = models.DateTimeField(null=True, blank=True, editable=False, help_text="When its year ended")

    objects = ClassroomQuerySet.as_manager()

    class Meta:
        ordering = ["is_demo", "name", "pk"]

    def __str__(self) -> str:
        return self.name


class Handover(models.Model):
    """An offer of some students, with their histories, to a colleague. They stay where they are until it is taken."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="handovers")
    email = models.EmailField()
    # Empty if the address had no account, so that whoever signs up under it later gets nothing.
    recipient = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="handovers")
    expires_at = models.DateTimeField()
    declined = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"handover {self.pk}"

    @property
    def has_lapsed(self) -> bool:
        return self.expires_at <= timezone.now()


class StudentQuerySet(models.QuerySet["Student"]):
    def enrolled(self) -> "StudentQuerySet":
        """Today's class."""
        return self.filter(archived_at=None)

    def ever_in(self, classroom: Classroom) -> "StudentQuerySet":
        """Whom the classroom's past sessions may name: its students, archived or not, and those who moved away."""
        played_there = Student.objects.filter(seats__table__session__classroom=classroom).values("pk")
        return self.filter(models.Q(classroom=classroom) | models.Q(pk__in=played_there))


class Student(models.Model):
    class Cue(models.TextChoices):
        LETTER = "letter", "Show the letter"
        CHOICES = "choices", "Three choices"

    class Level(models.IntegerChoices):
        NINE_CARDS = 1, "Level 1 (9 cards)"
        SIX_CARDS = 2, "Level 2 (6 cards)"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="students")
    first_name = models.CharField(max_length=60)
    last_name = models.CharField(max_length=60, blank=True)
    school_id = models.CharField("school ID", max_length=64, blank=True)
    school_email = models.EmailField(blank=True, db_index=True, help_text="For Google sign-in. In lower case")
    # Supports. Where one is empty, the class's pace or the child's own choice applies.
    pace = models.PositiveSmallIntegerField(choices=PACES, null=True, blank=True)
    cue = models.CharField("recall cue", max_length=10, choices=Cue, blank=True)
    level = models.PositiveSmallIntegerField("WES X CAN level", choices=Level, null=True, blank=True)
    # The student's own choices.
    language = models.CharField(max_length=10, choices=language_choices, blank=True, help_text="Blank: the class’s")
    avatar = models.CharField(max_length=12, blank=True, editable=False)
    preferences = models.JSONField(default=dict, blank=True, editable=False)
    archived_at = models.DateTimeField(null=True, blank=True, editable=False)
    handover = models.ForeignKey(Handover, models.SET_NULL, null=True, editable=False, related_name="students")

    objects = StudentQuerySet.as_manager()

    class Meta:
        ordering = ["first_name", "last_name", "pk"]

    def __str__(self) -> str:
        return f"student {self.pk}"  # no name, because this can reach a log

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def shown_avatar(self) -> str:
        """Until students choose, they have the creatures in turn."""
        return self.avatar or AVATARS[self.pk % len(AVATARS)]
