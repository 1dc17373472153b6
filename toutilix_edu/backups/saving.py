"""Making a backup. It reads the tables as their migrations left them, so it also works before `migrate`."""

import logging
from importlib.metadata import version
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone

from classrooms.audit import Action
from toutilix_edu.backups import archive, databases, rows
from toutilix_edu.backups.databases import sqlite
from toutilix_edu.backups.files import written_whole
from toutilix_edu.backups.schema import Schema

logger = logging.getLogger(__name__)

# Its keys would sign a reader of the file in as a teacher, and a restore would undo every sign-out.
_LEFT_EMPTY = "django_session"


class Damaged(CommandError):
    pass


def save(path: Path) -> None:
    if path.exists():
        raise CommandError(f"{path} exists already. Name a new file.")
    try:
        with written_whole(path) as file:
            write(file)
    except OSError as error:
        raise CommandError(f"Cannot write the backup {path} ({error.strerror}).") from None


def write(file: IO[bytes]) -> None:
    database, made_at = databases.current(), timezone.now()
    with database.snapshot():
        schema = Schema.of_database()
        if not schema.has_our_tables:
            raise CommandError("There is no data to back up. Check TOUTILIX_DATA and DATABASE_URL.")
        manifest = archive.Manifest(
            format=archive.FORMAT,
            release=version("toutilix-edu"),
            made_at=made_at,
            migrations=schema.migrations,
            columns={table: list(rows.fields_of(model)) for table, model in schema.tables.items()},
            last_ids=database.last_ids(),
        )
        tables = ((table, () if table == _LEFT_EMPTY else rows.read(model)) for table, model in schema.tables.items())
        try:
            archive.write(file, manifest, settings.SECRET_KEY, tables)
        except DatabaseError as error:
            if sqlite.is_damage(error):
                raise Damaged(f"The database is damaged ({error}). Restore an earlier backup.") from None
            raise
    try:
        # By this exact time, a restore knows that the backup comes from this database's own past.
        schema.rows_of("AuditEntry").create(action=Action.BACKED_UP, at=made_at)
    except DatabaseError:  # as on a full or failing disk, when the backup is needed most
        logger.warning("The backup is whole, but could not be entered in the audit trail. Run `toutilix doctor`.")
