from argparse import ArgumentParser
from typing import Any

from django.core.validators import validate_email

from classrooms.management.accounts import AccountCommand, add_url_option
from classrooms.signin.invitations import invite


class Command(AccountCommand):
    help = "Print a one-time link, good for a week, that creates a teacher."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", nargs="?", default="", help="the account's address; default: the teacher chooses")
        add_url_option(parser)

    def handle(self, *args: Any, email: str, url: str, **options: Any) -> str:
        if email:
            validate_email(email)
        return url.rstrip("/") + invite(email=email)
