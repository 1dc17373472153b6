from django.db import models

from classrooms.models.sessions import SessionTable


class StoryApproval(models.Model):
    """A teacher's OK to show one hand's story. It is not a record, so it survives a rebuild."""

    table = models.ForeignKey(SessionTable, models.CASCADE, related_name="+", db_index=False)
    deal = models.IntegerField()
    digest = models.CharField(max_length=64, help_text="Of the text that the teacher saw; it covers no other")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "deal"], name="one_approval_a_story")]

    def __str__(self) -> str:
        return f"table {self.table_id}, hand {self.deal}"
