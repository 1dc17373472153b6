"""What Celery makes of the log, whatever the game. All of it can be thrown away and rebuilt."""

from django.db import models

from classrooms.models.sessions import ClassSession, Seat, SessionTable


class Record(models.Model):
    """Something that happened at row `seq` of a table's log."""

    table = models.ForeignKey(SessionTable, models.CASCADE, related_name="+", db_index=False)
    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="+", help_text="Where its deal began")
    deal = models.IntegerField()
    seq = models.IntegerField()

    class Meta:
        abstract = True
        indexes = [models.Index(fields=["table", "seq"], name="%(class)s_place")]

    def __str__(self) -> str:
        return f"table {self.table_id}, row {self.seq}"


class AuthoredRecord(Record):
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")

    class Meta(Record.Meta):
        abstract = True


class RecordedDeal(Record):
    """A hand or round. Its running totals let the next one be tallied without reading this one again."""

    totals = models.TextField(help_text="JSON: the counts of each seat in this session, up to the end of this deal")


class Tally(models.Model):
    """One seat's counts for one session, which is all that a figure or a chart needs."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+", db_index=False)
    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="tallies")
    counts = models.TextField(help_text="JSON: the total and the number of chances, by measure")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "session"], name="one_tally_a_seat_and_session")]

    def __str__(self) -> str:
        return f"seat {self.seat_id}, session {self.session_id}"
