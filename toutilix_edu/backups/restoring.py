"""Restoring a backup. All the work is done on a draft, which takes the old data's place only when it is whole."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError

from toutilix_edu.backups import catalog, databases, rows, saving, trail
from toutilix_edu.backups.archive import Backup
from toutilix_edu.backups.databases import sqlite
from toutilix_edu.backups.files import written_whole
from toutilix_edu.backups.schema import Schema
from toutilix_edu.embedded.lock import lock_data_folder
from toutilix_edu.settings.environment import env


class Restore:
    def __init__(self, backup: Backup, say: Callable[[str], None]) -> None:
        self._backup, self._say, self._database = backup, say, databases.current()
        self._schema = Schema(backup.manifest.migrations, "The backup")
        # What is known of the data that is there now.
        self._old_tables: list[str] = []
        self._old_ids: dict[str, int] = {}
        self._old_trail: list[trail.Entry] = []
        self._is_damaged = False

    def run(self, replace: bool, keep_key: bool) -> None:
        takes_key = self._backup.key != settings.SECRET_KEY and not keep_key
        if takes_key and env.str("TOUTILIX_SECRET_KEY", ""):
            raise CommandError(
                "TOUTILIX_SECRET_KEY is not the backup's key, so printed cards and passes would stop working. "
                "Set it to what `unzip -p FILE secret-key` prints, or add --keep-key and print them again."
            )
        self._check_backup()
        with lock_data_folder(otherwise="Stop it before you restore."):
            self._refuse_other_users()
            self._look_after_old_data(replace)
            self._database.discard_draft()
            try:
                with self._database.draft():
                    notes = self._fill_draft()
                self._adopt_draft()
            finally:
                self._database.discard_draft()
            if takes_key:
                with written_whole(settings.DATA_FOLDER / "secret-key") as file:
                    file.write(self._backup.key.encode())
        for note in notes:
            self._say(note)

    def _check_backup(self) -> None:
        expected = {table: set(rows.fields_of(model)) for table, model in self._schema.tables.items()}
        if expected != {table: set(columns) for table, columns in self._backup.manifest.columns.items()}:
            raise CommandError("The backup's tables do not match its migrations. Use the version that made it.")
        self._backup.verify()

    def _refuse_other_users(self) -> None:
        with self._noting_damage():
            if self._database.has_other_users():
                raise CommandError("Another program is using the database. Stop every server and worker first.")

    def _look_after_old_data(self, replace: bool) -> None:
        with self._noting_damage():
            old = Schema.of_database()
            self._old_tables = list(old.tables)
            try:
                if old.holds_a_school():
                    if not replace:
                        raise CommandError("There is data here already. Add --replace to back it up and replace it.")
                    saving.save(path := catalog.folder() / catalog.new_name("-before-restore.zip"))
                    self._say(f"Backed up the data that was here to {path}")
            finally:  # damage elsewhere may have spared the trail
                self._old_trail, self._old_ids = trail.read(old), self._database.last_ids()
        if self._is_damaged and not replace:
            raise CommandError("The database here is damaged. Add --replace to set it aside and replace it.")

    def _fill_draft(self) -> list[str]:
        manifest = self._backup.manifest
        try:
            self._schema.create()
            with self._database.loading():
                for table, columns in manifest.columns.items():
                    batches = rows.prepared(self._schema.tables[table], columns, self._backup.rows(table))
                    self._database.load(table, columns, batches)
            self._database.skip_ids(manifest.last_ids)
            call_command("migrate", verbosity=0, back_up=False)
            self._database.skip_ids(self._old_ids)
            return trail.carry_over(self._old_trail, manifest.made_at)
        except DatabaseError as error:
            reason = str(error).partition("\n")[0]  # further lines may quote a row
            raise CommandError(f"Cannot restore the backup, and the old data is as it was: {reason}") from None

    def _adopt_draft(self) -> None:
        self._refuse_other_users()
        if self._is_damaged:
            sqlite.set_aside(path := catalog.folder() / catalog.new_name("-damaged.sqlite3"))
            self._say(f"The database was damaged, and is now {path}")
        self._database.adopt_draft(self._old_tables)

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            yield
        except saving.Damaged:
            self._is_damaged = True
        except DatabaseError as error:
            if not sqlite.is_damage(error):
                raise
            self._is_damaged = True
