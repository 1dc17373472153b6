from typing import Any

from django.core.management.commands import migrate

from toutilix_edu.backups import catalog, databases, saving
from toutilix_edu.backups.schema import Schema


class Command(migrate.Command):
    help = "Create or upgrade the database. It backs up first, and refuses data from a newer version."
    stealth_options = ("back_up",)

    def handle(self, *args: Any, back_up: bool = True, **options: Any) -> None:
        schema, database = Schema.of_database(), databases.current()
        if options["plan"] or options["check_unapplied"] or (schema.is_current and not options["migration_name"]):
            super().handle(*args, **options)
            return
        if back_up and schema.holds_a_school():
            self.stdout.write("Backing up before the database is changed.")
            saving.save(path := catalog.folder() / catalog.new_name("-before-migrate.zip"))
            self.stdout.write(f"Backed up to {path}")
        last_ids = database.last_ids()
        try:
            super().handle(*args, **options)
        finally:
            # To alter a table on SQLite, Django copies it, and the copy would give out an erased last row's id again.
            database.skip_ids(last_ids)
