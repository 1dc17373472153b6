"""How an erasure shares the database with classes at play, and clears its files afterward."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone

from classrooms.hosting.changes import open_sessions
from classrooms.models import ClassSession, Erasure
from classrooms.roster.lifecycle import hold_classrooms

SMALL_DATABASE = 10_000_000  # bytes: rewriting it takes no longer than a blink
IDLE = timedelta(hours=1)
PATIENCE_FOR_READERS = 100  # milliseconds; writers wait as long as a checkpoint does


@contextmanager
def taking_turns() -> Iterator[None]:
    """One of many transactions. SQLite's waiting writers only poll for its lock, so it is then left free as long."""
    with transaction.atomic():
        began = time.monotonic()
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(time.monotonic() - began)


def expect_no_open_session(classroom_ids: Collection[int]) -> None:
    """And none opens until the transaction ends."""
    hold_classrooms(classroom_ids)
    if open_sessions().filter(classroom__in=classroom_ids).exists():
        raise ValidationError(
            "A session is still open in a classroom that this would change. Try again when it has ended."
        )


def clear_files(even_if_slow: bool = False) -> bool:
    """Returns whether no deleted text is left in SQLite's files. PostgreSQL sees to its own.

    `secure_delete` misses the copies that were left behind when a page was split, so the file has to be rewritten.
    """
    if connection.vendor != "sqlite":
        return True
    if not _empty_write_ahead_log() or not _may_rewrite(even_if_slow):
        return False
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
    return _empty_write_ahead_log()


def _may_rewrite(even_if_slow: bool) -> bool:
    """Nobody can write meanwhile."""
    if _pragma("page_count") * _pragma("page_size") <= SMALL_DATABASE:
        return True
    if even_if_slow:
        return not open_sessions().exists()
    lately = timezone.now() - IDLE
    in_use = ClassSession.objects.filter(Q(pk__in=open_sessions()) | Q(closed_at__gt=lately))
    return not in_use.exists() and not Erasure.objects.filter(began_at__gt=lately).exists()


def _empty_write_ahead_log() -> bool:
    usual = _pragma("busy_timeout")
    _pragma("wal_checkpoint(PASSIVE)")  # most of the work, while others can still write
    _pragma(f"busy_timeout = {PATIENCE_FOR_READERS}")
    try:
        return any(not _pragma("wal_checkpoint(TRUNCATE)") for _ in range(3))
    finally:
        _pragma(f"busy_timeout = {usual}")


def _pragma(pragma: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA {pragma}")
        return int(cursor.fetchone()[0])
