import signal
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from toutilix_edu.backups import catalog, saving


class Command(BaseCommand):
    help = "Write all the data to one file. Classes can play meanwhile."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = "a new file, a folder, or - for standard output; default: backups/ in the data folder"
        parser.add_argument("destination", nargs="?", help=where)

    def handle(self, *args: Any, destination: str | None, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that an unfinished file is removed
        if destination == "-":
            _to_standard_output()
        else:
            self._to_file(destination or str(catalog.folder()))
        catalog.expire()  # last, so that a backup which fails costs no older one

    def _to_file(self, destination: str) -> None:
        path = Path(destination).resolve()
        if path.is_dir() or destination.endswith("/"):
            path /= catalog.new_name()
        saving.save(path)
        expires = path.parent == catalog.folder().resolve()
        self.stdout.write(f"Backed up to {path}")
        self.stdout.write(
            f"It holds students’ data. {'The server deletes' if expires else 'You must delete'} it "
            f"after {settings.BACKUP_DAYS} days."
        )


def _to_standard_output() -> None:
    if sys.stdout.isatty():
        raise CommandError("A backup cannot go to a terminal. Add `> FILE`, and give `docker compose` the option -T.")
    try:
        with open(sys.stdout.fileno(), "wb", closefd=False) as output:
            saving.write(output)
    except OSError as error:
        raise CommandError(f"Cannot write the backup ({error.strerror}).") from None
