"""Writes batches. It is plain SQL because `bulk_create` would cost more than all the rest of a move."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any

from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper

from classrooms.analytics.batches import ROWS_A_BATCH, Batch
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


class Store:
    """Lets small batches share a transaction. Each replaces its records, unless its table has been overtaken."""

    def __init__(self) -> None:
        self.overtaken: set[int] = set()  # tables whose revision a correction or another worker has raised
        self._waiting: list[tuple[int, int, Batch]] = []
        self._rows = 0

    def add(self, table_id: int, revision: int, batch: Batch) -> None:
        self._waiting.append((table_id, revision, batch))
        self._rows += batch.through - batch.after
        if self._rows >= ROWS_A_BATCH:
            self.flush()

    def flush(self) -> None:
        waiting, self._waiting, self._rows = self._waiting, [], 0
        if not waiting:
            return
        with transaction.atomic(), connection.cursor() as cursor:
            for table_id, revision, batch in waiting:
                if table_id in self.overtaken or not _write(cursor, table_id, revision, batch):
                    self.overtaken.add(table_id)


def _write(cursor: CursorWrapper, table_id: int, revision: int, batch: Batch) -> bool:
    cursor.execute(_ADVANCE, [batch.through, batch.closed_seq, table_id, revision])
    if not cursor.rowcount:
        return False
    for model, records in batch.records.items():
        delete, insert, values = _statements(model)
        cursor.execute(delete, [table_id, batch.after, batch.through])
        cursor.executemany(insert, list(map(values, records)))
    cursor.executemany(_TALLY, [(*key, counts) for key, counts in batch.tallies.items()])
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
