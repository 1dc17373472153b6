"""What the teacher adds to the printed pages. None of it is a record, so it survives a rebuild."""

from django.db import models

from classrooms.models.roster import Classroom, Student, language_choices

LONGEST_COMMENT = 600  # in any letters, this many still fit on the family's one sheet
LONGEST_TITLE = 80


class FamilyComment(models.Model):
    """A teacher's comment for one family, and the language of its page. Unlike a note, it is printed."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="family_comments")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="family_comments", db_index=False)
    language = models.CharField(max_length=10, choices=language_choices, default="en")
    text = models.TextField(max_length=LONGEST_COMMENT, blank=True)
    written_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "student"], name="one_comment_a_family")]

    def __str__(self) -> str:
        return f"family comment {self.pk}"  # no text, because this can reach a log


class Storybook(models.Model):
    """A story that is not in `picks` is in the book if it has the teacher's OK."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, primary_key=True, related_name="+")
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    picks = models.JSONField(
        default=dict, help_text="By story: the digest of the text that was picked, or an empty string to leave it out"
    )

    def __str__(self) -> str:
        return f"storybook {self.pk}"
