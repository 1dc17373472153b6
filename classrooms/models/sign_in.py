from django.db import models
from django.utils import timezone

from classrooms.models.roster import Student
from classrooms.models.sessions import ClassSession


class SignIn(models.Model):
    """A student's picture secret and card. A student without one is given it at their next sign-in."""

    student = models.OneToOneField(Student, models.CASCADE, primary_key=True, related_name="sign_in")
    secret = models.CharField(max_length=40, help_text="Not hashed, because the teacher can show it")
    card_salt = models.CharField(max_length=32, help_text="With the server's key, this makes the card's link")
    # Set while the secret may have gone to a child who tapped the wrong name.
    # A browser with no session is one that the teacher let in, and on which the secret is still to be learned.
    given_in = models.ForeignKey(ClassSession, models.SET_NULL, null=True, related_name="+")
    given_to = models.CharField(max_length=64, blank=True, help_text="A browser")

    def __str__(self) -> str:
        return f"sign-in of student {self.pk}"


class KnownBrowser(models.Model):
    """A browser on which a student needs no secret."""

    sign_in = models.ForeignKey(SignIn, models.CASCADE, related_name="browsers")
    browser = models.CharField(max_length=64, db_index=True)
    used_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sign_in", "browser"], name="a_browser_is_known_once")]

    def __str__(self) -> str:
        return f"known browser {self.pk}"


class WrongGuess(models.Model):
    sign_in = models.ForeignKey(SignIn, models.CASCADE, related_name="wrong_guesses")
    browser = models.CharField(max_length=64, db_index=True)
    guess = models.CharField(max_length=40)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"wrong guess {self.pk}"
