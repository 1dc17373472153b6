"""What the commands for teachers' accounts share."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from classrooms.models import Teacher


class AccountCommand(BaseCommand):
    """A refusal becomes one line."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except ValidationError as refusal:
            raise CommandError(refusal.messages[0]) from None


def add_url_option(parser: ArgumentParser) -> None:
    here = settings.PUBLIC_URL or f"http://localhost:{settings.PORT}"
    parser.add_argument("--url", default=here, help="the site's address")


def teacher_with(email: str) -> Teacher:
    try:
        return Teacher.objects.get_by_natural_key(email)
    except Teacher.DoesNotExist:
        raise CommandError(f"No teacher has the email {email}. `toutilix invite_teacher` adds one.") from None
