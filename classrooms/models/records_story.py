from django.db import models

from classrooms.models.accents import accented_index
from classrooms.models.records import AuthoredRecord, Record


class StorySentence(Record):
    """It belongs to the table. Its authors are those of the deal's words whose `sentence` is its `number`."""

    number = models.SmallIntegerField()
    text = models.TextField()
    length = models.SmallIntegerField(help_text="In words")
    finished = models.BooleanField(help_text="A star ended it")


class StoryWord(AuthoredRecord):
    """A child's try at one card, from the first attempt to the word that was played, if any."""

    class Status(models.TextChoices):
        PLAYED = "played"
        VOTED_DOWN = "voted_down", "voted down"
        TAKEN_BACK = "taken_back", "taken back"
        NOT_PLAYED = "not_played", "not played"
        BLOCKED = "blocked", "blocked"

    class How(models.TextChoices):
        TYPED = "typed", "first try"
        CHOSEN = "chosen", "chose a suggestion"
        RETYPED = "retyped", "typed again"
        KEPT = "kept", "kept as typed"

    class Kind(models.TextChoices):
        CONTENT = "content"
        FUNCTION = "function"
        NAME = "name"
        MISSPELLED = "misspelled"
        INVENTED = "invented"

    card = models.CharField(max_length=1)
    first_try = models.TextField()
    final = models.TextField(blank=True, help_text="Empty if no word was played, or the text was erased")
    status = models.CharField(max_length=10, choices=Status)
    how = models.CharField(max_length=10, choices=How, blank=True)
    confirmed_miss = models.BooleanField(default=False, help_text="The first try was a misspelling of `meant`")
    meant = models.TextField(blank=True, help_text="The final word, unless the teacher has set the intended one")
    patterns = models.TextField(blank=True, help_text="The spelling patterns of a confirmed miss, with spaces between")
    sentence = models.SmallIntegerField(null=True)
    lemma = models.TextField(blank=True)
    kind = models.CharField(max_length=10, choices=Kind, blank=True)
    band = models.CharField(max_length=12, blank=True)
    prompted = models.CharField(max_length=10, blank=True, help_text="How the screen had offered it, if it had")
    target = models.TextField(
        blank=True, help_text="The target word that it is a form of, as listed when it was played"
    )
    corrected = models.CharField(max_length=20, blank=True, help_text="The teacher's ruling, other than a take-back")

    class Meta(AuthoredRecord.Meta):
        indexes = [
            *AuthoredRecord.Meta.indexes,
            accented_index("accented_words", "first_try", "final"),
            models.Index(fields=["session"], condition=models.Q(confirmed_miss=True), name="missed_words"),
            models.Index(fields=["session"], condition=~models.Q(target=""), name="target_words"),
            models.Index(fields=["session", "deal", "status", "seat", "first_try", "final"], name="words_to_search"),
        ]


class RecallAttempt(AuthoredRecord):
    class Result(models.TextChoices):
        RIGHT = "right", "recalled"
        WRONG = "wrong", "missed"
        PASSED = "passed", "passed"
        UNANSWERED = "unanswered", "ran out of time"

    about = models.IntegerField(help_text="The row at which the card was played")
    word = models.TextField(blank=True, help_text="A period for a star")
    typed = models.TextField(blank=True)
    result = models.CharField(max_length=10, choices=Result)
    cue = models.CharField(max_length=10, blank=True)
    own = models.BooleanField(help_text="The same child played the card")
    kind = models.CharField(max_length=10, blank=True, help_text="The word's kind, or “star”")
    position = models.SmallIntegerField(help_text="Among the story's words, from 1; a star has its last word's")
    story_length = models.SmallIntegerField(help_text="In words")
    taken_back = models.BooleanField()
    corrected = models.CharField(max_length=20, blank=True, help_text="The teacher's ruling, which gave the result")

    STAR = "star"

    class Meta(AuthoredRecord.Meta):
        indexes = [
            *AuthoredRecord.Meta.indexes,
            accented_index("accented_recalls", "typed", "word"),
            models.Index(fields=["session", "deal", "taken_back", "seat", "typed", "word"], name="recalls_to_search"),
        ]
