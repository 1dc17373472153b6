from argparse import ArgumentParser
from typing import Any

from classrooms.management.accounts import AccountCommand, add_url_option, teacher_with
from classrooms.signin.passwords import make_reset_link


class Command(AccountCommand):
    help = "Print a one-time link, good for a day, with which a teacher sets a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")
        add_url_option(parser)

    def handle(self, *args: Any, email: str, url: str, **options: Any) -> str:
        return url.rstrip("/") + make_reset_link(teacher_with(email), by=None)
