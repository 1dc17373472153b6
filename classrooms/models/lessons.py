from typing import Any

from django.db import models

from classrooms.models.roster import PACES, Classroom
from games.rules.registry import GAMES
from games.rules.terms import DEFAULT_PACE, FEWEST_SEATS, MOST_SEATS


def game_choices() -> dict[str, str]:
    return {slug: game.title for slug, game in GAMES.items()}


class LessonChoices(models.Model):
    """What a teacher decides before play."""

    class Order(models.TextChoices):
        FAIR = "fair", "Fair race"
        OPEN = "open", "Open race"
        TURNS = "turns", "Take turns"

    class Seating(models.TextChoices):
        RANDOM = "random", "At random"
        LAST_TIME = "last_time", "As last time"
        BY_HAND = "by_hand", "By hand"

    class Computers(models.TextChoices):
        ALONE = "alone", "For anyone left alone"
        FILL = "fill", "Fill every table"
        NEVER = "never", "Only when I add one"

    game = models.CharField(max_length=20, choices=game_choices)
    minutes = models.PositiveSmallIntegerField(default=20)
    table_size = models.PositiveSmallIntegerField(
        default=4, choices=[(size, size) for size in range(FEWEST_SEATS, MOST_SEATS + 1)]
    )
    pace = models.PositiveSmallIntegerField(choices=PACES, default=DEFAULT_PACE)
    order = models.CharField("order of play", max_length=10, choices=Order, default=Order.FAIR)
    objections = models.BooleanField("“Doesn’t fit?” votes", default=False)
    ideas_off = models.BooleanField("turn off “Need an idea?”", default=False)
    seating = models.CharField(max_length=10, choices=Seating, default=Seating.RANDOM)
    computers = models.CharField(
        "computer players", max_length=10, choices=Computers, default=Computers.ALONE, db_default=Computers.ALONE
    )
    prompt = models.CharField("story prompt", max_length=160, blank=True)
    target_words = models.TextField(blank=True, max_length=2_000, help_text="One a line")

    class Meta:
        abstract = True

    def choices(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in LessonChoices._meta.fields}


class SavedLesson(LessonChoices):
    """What the classroom's next session will be, unless the teacher changes it."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, primary_key=True, related_name="saved_lesson")

    def __str__(self) -> str:
        return f"lesson of classroom {self.pk}"
