import shutil
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from toutilix_edu.backups.archive import Backup
from toutilix_edu.backups.restoring import Restore


class Command(BaseCommand):
    help = "Load a backup from either database into this one. Stop the server first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        option = parser.add_argument
        option("file", help="a backup, or - for standard input")
        option("--replace", action="store_true", help="back up the data that is here, then replace it")
        option("--keep-key", action="store_true", help="keep this server's secret key, not the backup's")

    def handle(self, *args: Any, file: str, replace: bool, keep_key: bool, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the draft is removed
        try:
            with _standard_input() if file == "-" else Path(file).open("rb") as opened:
                backup = Backup(opened)
                Restore(backup, self.stdout.write).run(replace, keep_key)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or 'the disk'} ({error.strerror}).") from None
        if keep_key and backup.key != settings.SECRET_KEY:
            self.stdout.write("The secret key is not the backup's, so print sign-in cards and passes again.")
        self.stdout.write(f"Restored the backup of {backup.manifest.made_at:%Y-%m-%d %H:%M} UTC.")


@contextmanager
def _standard_input() -> Iterator[IO[bytes]]:
    """A ZIP file is read from its end, which a pipe cannot do."""
    with TemporaryFile(dir=settings.DATA_FOLDER) as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)
        yield copy
