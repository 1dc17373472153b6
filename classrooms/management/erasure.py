"""What the commands that export and erase share."""

from argparse import ArgumentParser
from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.core.management.base import CommandError
from django.db.models import Model

from classrooms.management.accounts import AccountCommand
from classrooms.models import Erasure
from classrooms.privacy.erasing import unfinished

M = TypeVar("M", bound=Model)


def numbered(model: type[M], number: int) -> M:
    if found := model._default_manager.filter(pk=number).first():
        return found
    raise CommandError(f"There is no {model._meta.verbose_name} {number}.")


def what_is_left() -> str:
    if unfinished().exists():
        return "Part of an erasure waits for a session to end. The server then finishes it."
    if Erasure.objects.exists():
        return (
            "The database’s file is still to be rewritten. The server does that after an idle hour, "
            "or run `toutilix finish_erasures` while no session is open."
        )
    return f"Nothing erased is left, except in backups, which expire after {settings.BACKUP_DAYS} days."


class ErasingCommand(AccountCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--yes", action="store_true", help="erase; without this, only say what would be erased")

    def erase(self, what: str, erase: Callable[[], None], yes: bool) -> None:
        if not yes:
            raise CommandError(f"This would erase {what}, for good. To do it, run it again with --yes.")
        erase()
        self.stdout.write(what_is_left() if unfinished().exists() else f"Erased. {what_is_left()}")
