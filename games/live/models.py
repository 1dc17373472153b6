from django.db import models
from django.db.models import Q
from django.db.models.expressions import RawSQL

# Written out, because SQLite does not match a partial index to a LIKE whose pattern is a parameter.
_FLAG_TAGS = " OR ".join(f"events LIKE '%%\"{tag}\"%%'" for tag in ("flagged", "dismissed", "taken_back"))
ABOUT_A_FLAG = Q(RawSQL(_FLAG_TAGS, (), models.BooleanField()))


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

    class Meta:
        indexes = [models.Index(fields=["table", "seq"], condition=ABOUT_A_FLAG, name="rows_about_a_flag")]

    def __str__(self) -> str:
        return f"table {self.table_id}, row {self.seq}"
