"""Writes a batch. It is plain SQL because `bulk_create` would cost more than all the rest of a move."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any

from django.db import connection, transaction

from classrooms.analytics.batches import Batch
from classrooms.analytics.counts import encode_counts
from classrooms.models import SessionTable, Tally
from classrooms.models.records import Record

_ADVANCE = (
    f"UPDATE {SessionTable._meta.db_table} SET projected_seq = %s, closed_seq = %s, revision = revision + 1"
    " WHERE table_id = %s AND revision = %s"
)
_TALLY = (
    f"INSERT INTO {Tally._meta.db_table} (seat_id, session_id, counts) VALUES (%s, %s, %s)"
    " ON CONFLICT (seat_id, session_id) DO UPDATE SET counts = excluded.counts"
)


def store(table_id: int, revision: int, batch: Batch) -> bool:
    """Replace the batch's records, unless a correction or another worker has raised the table's revision."""
    rows = {model: list(map(_statements(model)[2], records)) for model, records in batch.records.items()}
    tallies = [(*key, encode_counts(counts)) for key, counts in batch.tallies.items()]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_ADVANCE, [batch.through, batch.closed_seq, table_id, revision])
        if not cursor.rowcount:
            return False
        for model, values in rows.items():
            delete, insert, _ = _statements(model)
            cursor.execute(delete, [table_id, batch.after, batch.through])
            cursor.executemany(insert, values)
        cursor.executemany(_TALLY, tallies)
    return True


@cache
def _statements(model: type[Record]) -> tuple[str, str, Callable[[object], tuple[Any, ...]]]:
    """How to delete a stretch of records, how to insert one, and its values for that."""
    table = model._meta.db_table
    fields = [field.attname for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(map(connection.ops.quote_name, fields))
    return (
        f"DELETE FROM {table} WHERE table_id = %s AND seq > %s AND seq <= %s",
        f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})",
        attrgetter(*fields),
    )
