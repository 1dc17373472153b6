"""PostgreSQL's side of `Database`. The draft is a second schema in the same database."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from secrets import token_hex
from typing import Any

from django.db import connection, transaction

from toutilix_edu.backups.archive import Rows

DRAFT = "toutilix_draft"
_US = f"toutilix restore {token_hex(4)}"
_quote = connection.ops.quote_name

_SEQUENCES = """
    SELECT owner.relname, seqrelid, coalesce(pg_sequence_last_value(seqrelid), 0)
    FROM pg_sequence
    JOIN pg_depend ON objid = seqrelid AND classid = 'pg_class'::regclass AND deptype IN ('a', 'i')
    JOIN pg_class owner ON owner.oid = refobjid
    WHERE owner.relnamespace = to_regnamespace(quote_ident(current_schema()))
"""
# Pairs of statements: one drops a foreign key or an index, and one makes it again.
_SLOW_TO_KEEP_UP = f"""
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
           format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE contype = 'f' AND connamespace = '{DRAFT}'::regnamespace
    UNION ALL
    SELECT format('DROP INDEX %I', indexname), indexdef
    FROM pg_indexes WHERE schemaname = '{DRAFT}' AND indexdef NOT LIKE 'CREATE UNIQUE %'
"""
_OTHER_USERS = """
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND backend_type = 'client backend'
    AND application_name <> %s
"""


@contextmanager
def snapshot() -> Iterator[None]:
    with transaction.atomic():
        _run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


def last_ids() -> dict[str, int]:
    return {table: last for table, _, last in _run(_SEQUENCES)}


def skip_ids(ids: Mapping[str, int]) -> None:
    for table, sequence, last in _run(_SEQUENCES):
        if ids.get(table, 0) > last:
            _run("SELECT setval(%s::oid, %s)", [sequence, ids[table]])


def has_other_users() -> bool:
    """A web process keeps its pool's connections open, on whatever machine it runs. A worker does during a task."""
    _reconnect({**connection.settings_dict["OPTIONS"], "application_name": _US})
    return bool(_run(_OTHER_USERS, [_US]))


@contextmanager
def draft() -> Iterator[None]:
    usual = connection.settings_dict["OPTIONS"]
    _run(f"CREATE SCHEMA {DRAFT}")
    _reconnect({**usual, "options": f"{usual.get('options', '')} -c search_path={DRAFT}"})
    try:
        yield
    finally:
        _reconnect(usual)


@contextmanager
def loading() -> Iterator[None]:
    statements = _run(_SLOW_TO_KEEP_UP)
    for drop, _ in statements:
        _run(drop)
    yield
    for _, make in statements:
        _run(make)


def load(table: str, columns: list[str], batches: Iterable[Rows]) -> None:
    statement = f"COPY {_quote(table)} ({', '.join(map(_quote, columns))}) FROM STDIN (FREEZE)"
    with transaction.atomic(), connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.execute(f"TRUNCATE {_quote(table)}")
        with cursor.copy(statement) as copy:
            for batch in batches:
                for row in batch:
                    copy.write_row(row)
        cursor.execute(f"ANALYZE {_quote(table)}")


def adopt_draft(old_tables: Iterable[str]) -> None:
    with transaction.atomic():
        [(home,)] = _run("SELECT current_schema()")
        _run(f"DROP TABLE IF EXISTS {', '.join(map(_quote, [*old_tables, 'django_migrations']))}")
        for (table,) in _run("SELECT tablename FROM pg_tables WHERE schemaname = %s", [DRAFT]):
            _run(f"ALTER TABLE {DRAFT}.{_quote(table)} SET SCHEMA {_quote(home)}")
        _run(f"DROP SCHEMA {DRAFT}")  # if a worker has discarded it meanwhile, this fails and undoes the rest


def discard_draft() -> None:
    _run(f"DROP SCHEMA IF EXISTS {DRAFT} CASCADE")


def _reconnect(options: dict[str, Any]) -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    connection.settings_dict["OPTIONS"] = options


def _run(statement: str, parameters: list[Any] | None = None) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        return cursor.fetchall() if cursor.description else []
