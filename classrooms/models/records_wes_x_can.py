from django.db import models

from classrooms.models.records import AuthoredRecord


class CelebrityAnswer(AuthoredRecord):
    """A name that a child typed, bid or not."""

    class Status(models.TextChoices):
        FINAL = "final", "the round’s name"
        REPLACED = "replaced", "changed for another"
        RETURNED = "returned", "returned for another try"
        BLOCKED = "blocked", "blocked"

    class Verdict(models.TextChoices):
        LISTED = "listed", "on the list"
        UNVERIFIED = "unverified", "unverified"
        VOTED_IN = "voted_in", "the table said yes"
        VOTED_DOWN = "voted_down", "the table said no"
        CELEBRITY = "celebrity", "you said yes"
        NOT_A_CELEBRITY = "not_a_celebrity", "you said no"

    class Outcome(models.TextChoices):
        ACCEPTED = "accepted", "accepted"
        TOO_FEW = "too_few", "worth too little"
        VOTED_DOWN = "voted_down", "voted down"
        REPEAT = "repeat", "had won already"

    typed = models.TextField(blank=True)
    form = models.TextField(blank=True, help_text="The spelling whose letters count")
    spelled_out = models.TextField(blank=True, help_text="What its initials stand for")
    status = models.CharField(max_length=10, choices=Status)
    taken_back = models.BooleanField(default=False)
    level = models.SmallIntegerField()
    letters = models.CharField(max_length=9, blank=True)
    worth = models.SmallIntegerField(default=0)
    tapped = models.SmallIntegerField(null=True, help_text="The total of the cards tapped, once the round is scored")
    counted_right = models.BooleanField(null=True, help_text="Unknown if no card was tapped")
    as_listed = models.BooleanField(null=True, help_text="Unknown for initials and unlisted names")
    bid = models.SmallIntegerField(null=True)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True, help_text="Of the bid, if it was called")
    verdict = models.CharField(max_length=20, choices=Verdict, blank=True)
