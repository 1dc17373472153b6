"""SQLite's side of `Database`. The draft is a second file in the data folder."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from django.db import DatabaseError, connection, transaction

from toutilix_edu.backups.archive import Rows

_quote = connection.ops.quote_name


@contextmanager
def snapshot() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock
        try:
            yield
        finally:
            connection.rollback()


def last_ids() -> dict[str, int]:
    with connection.cursor() as cursor:
        if not connection.introspection.table_names(cursor):
            return {}
        return dict(cursor.execute("SELECT name, seq FROM sqlite_sequence").fetchall())


def skip_ids(ids: Mapping[str, int]) -> None:
    with transaction.atomic(), connection.cursor() as cursor:
        before = last_ids()
        for table in ids.keys() & connection.introspection.table_names(cursor):
            if ids[table] > before.get(table, 0):
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, ids[table]])


def has_other_users() -> bool:
    """The last connection to close removes the write-ahead log, even one that a crash left."""
    connection.ensure_connection()
    connection.close()
    return _beside("-wal").exists()


@contextmanager
def draft() -> Iterator[None]:
    real = connection.settings_dict["NAME"]
    connection.close()
    connection.settings_dict["NAME"] = _beside("-draft")
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = real


@contextmanager
def loading() -> Iterator[None]:
    with connection.cursor() as cursor, connection.constraint_checks_disabled():
        cursor.execute("PRAGMA journal_mode=OFF")  # a draft that fails is thrown away
        indexes = cursor.execute("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL").fetchall()
        for name, _ in indexes:
            cursor.execute(f"DROP INDEX {_quote(name)}")
        yield
        for _, definition in indexes:
            cursor.execute(definition)
        connection.check_constraints()
    connection.close()  # the next connection has a journal again


def load(table: str, columns: list[str], batches: Iterable[Rows]) -> None:
    insert = f"INSERT INTO {_quote(table)} ({', '.join(map(_quote, columns))}) VALUES ({', '.join('?' * len(columns))})"
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {_quote(table)}")
        for batch in batches:
            cursor.executemany(insert, batch)


def adopt_draft(old_tables: Iterable[str]) -> None:
    connection.close()
    with _beside("-draft").open("r+b") as file:
        os.fsync(file.fileno())
    _beside("-draft").replace(_beside(""))


def discard_draft() -> None:
    for file in _with_its_log("-draft"):
        file.unlink()


def is_damage(error: DatabaseError) -> bool:
    """SQLite reports damage with the base class, and a full disk or a lock with its subclasses."""
    return connection.vendor == "sqlite" and type(error) is DatabaseError


def set_aside(destination: Path) -> None:
    """For a database too damaged to back up. An expert may still get something out of it."""
    connection.close()
    for file in _with_its_log(""):
        shutil.move(file, kept := destination.with_name(file.name.replace(_beside("").name, destination.name)))
        kept.touch()  # it expires as a backup made now would


def _with_its_log(suffix: str) -> list[Path]:
    return [file for ending in ("-wal", "-shm", "-journal", "") if (file := _beside(suffix + ending)).exists()]


def _beside(suffix: str) -> Path:
    return Path(f"{connection.settings_dict['NAME']}{suffix}")
