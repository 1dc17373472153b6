"""The `toutilix` command: Django's own, with one clear line for a mistake in setting up."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from tempfile import TemporaryDirectory

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, connection

_WITHOUT_DATA = (["simulate"], ["judge"], ["preview_roster"])


def main() -> None:
    try:
        with _scratch_data_folder() if sys.argv[1:2] in _WITHOUT_DATA else nullcontext():
            execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError:
        if problem := _database_problem():
            sys.exit(problem)
        raise


@contextmanager
def _scratch_data_folder() -> Iterator[None]:
    """Merely loading the settings makes the data folder and a secret key, and these commands must leave no trace."""
    with TemporaryDirectory(prefix="toutilix-") as os.environ["TOUTILIX_DATA"]:
        yield


def _database_problem() -> str | None:
    database = f"The database {connection.settings_dict['NAME']}"
    try:
        tables = connection.introspection.table_names()
    except DatabaseError as error:
        return f"{database} cannot be opened ({error}). Check DATABASE_URL and TOUTILIX_DATA."
    return None if tables else f"{database} is empty. Run `toutilix serve` or `toutilix migrate` first."
