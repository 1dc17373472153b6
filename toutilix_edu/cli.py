"""The `toutilix` command: Django's own, with one clear line for a mistake in setting up."""

import os
import secrets
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from toutilix_edu import variables
from toutilix_edu.celery import load_settings
from toutilix_edu.logs import strays

_WITHOUT_DATA = (["simulate"], ["judge"], ["preview_roster"])


def main() -> None:
    command = sys.argv[1:2]
    if command in (["--version"], ["version"]):
        print(f"Toutilix Edu {version('toutilix-edu')}")
        return
    os.umask(0o077)  # what it writes is about children, and the school may have made the folder open to all
    strays.catch()
    try:
        with _scratch_data_folder() if command in _WITHOUT_DATA else nullcontext():
            if command == ["doctor"]:
                _leave_data_folder_alone()
            load_settings()
            execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:  # as after `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError:
        from toutilix_edu import database_trouble  # it loads the migrations, which most commands never need

        database_trouble.connect_directly(seconds=3)
        if trouble := database_trouble.trouble():
            sys.exit(" ".join(trouble))
        raise
    except OSError as error:
        if isinstance(error.filename, str | Path) and Path(error.filename).is_relative_to(settings.DATA_FOLDER):
            sys.exit(f"Cannot use {error.filename} ({error.strerror}). Run `toutilix doctor`, or set TOUTILIX_DATA.")
        raise


@contextmanager
def _scratch_data_folder() -> Iterator[None]:
    """Merely loading the settings makes the data folder and a secret key, and these commands must leave no trace."""
    with TemporaryDirectory(prefix="toutilix-") as os.environ["TOUTILIX_DATA"]:
        yield


def _leave_data_folder_alone() -> None:
    """The doctor must see the real folder, but make neither it nor a key. It signs nothing, so any key will do."""
    if not os.path.isdir(folder := variables.data_folder()):  # noqa: PTH112, which raises where it may not look
        sys.exit(f"There is no data folder at {folder}. Run `toutilix serve` first, or set TOUTILIX_DATA.")
    os.environ["TOUTILIX_SECRET_KEY"] = variables.secret_key() or secrets.token_urlsafe(50)
