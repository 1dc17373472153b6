"""One server, or one restore, uses a data folder at a time."""

from contextlib import AbstractContextManager

from django.conf import settings
from django.core.management import CommandError
from filelock import FileLock, Timeout


def lock_data_folder(otherwise: str) -> AbstractContextManager[object]:
    try:
        return FileLock(settings.DATA_FOLDER / "server.lock").acquire(blocking=False)
    except Timeout:
        raise CommandError(f"Another server is using {settings.DATA_FOLDER}. {otherwise}") from None
