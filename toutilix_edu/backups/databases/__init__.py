"""What each database does in its own way."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from django.db import connection

from toutilix_edu.backups.archive import Rows
from toutilix_edu.backups.databases import postgresql, sqlite


class Database(Protocol):
    def snapshot(self) -> AbstractContextManager[None]:
        """Every query sees the same moment, and no writer waits."""

    def last_ids(self) -> dict[str, int]:
        """By table, the highest id ever given out."""

    def skip_ids(self, ids: Mapping[str, int]) -> None:
        """Give out only higher ones from now on."""

    def has_other_users(self) -> bool: ...

    def draft(self) -> AbstractContextManager[None]:
        """Every query goes to an empty database beside the real one."""

    def loading(self) -> AbstractContextManager[None]:
        """Indexes are built, and foreign keys are checked, only at the end."""

    def load(self, table: str, columns: list[str], batches: Iterable[Rows]) -> None:
        """These become the table's only rows."""

    def adopt_draft(self, old_tables: Iterable[str]) -> None:
        """It takes the real database's place, wholly or not at all."""

    def discard_draft(self) -> None: ...


def current() -> Database:
    return sqlite if connection.vendor == "sqlite" else postgresql
