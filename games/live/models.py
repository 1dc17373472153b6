from django.db import models


class Table(models.Model):
    game = models.CharField(max_length=20)

    def __str__(self) -> str:
        return f"{self.game} table {self.pk}"


class LogRow(models.Model):
    """A stored `Entry`. Its key is the only arbiter between processes that serve the same table."""

    pk = models.CompositePrimaryKey("table", "seq")
    table = models.ForeignKey(Table, models.CASCADE, related_name="log", db_index=False)
    seq = models.IntegerField()
    at = models.BigIntegerField(help_text="Milliseconds since 1970")
    seat = models.SmallIntegerField()
    move_id = models.CharField(max_length=32, blank=True)
    deal = models.IntegerField()
    events = models.TextField(help_text="JSON, with no typed text")
    wording = models.TextField(blank=True, help_text="JSON of the typed text; empty once erased")

    def __str__(self) -> str:
        return f"table {self.table_id}, row {self.seq}"
