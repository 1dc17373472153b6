from argparse import ArgumentParser
from typing import Any

from django.db import transaction

from classrooms.administration.teachers import make_administrator, reinstate
from classrooms.management.accounts import AccountCommand, teacher_with


class Command(AccountCommand):
    help = "Make a teacher an administrator, and lift any suspension."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")

    @transaction.atomic
    def handle(self, *args: Any, email: str, **options: Any) -> str:
        teacher = teacher_with(email)
        reinstate(teacher, by=None)
        make_administrator(teacher, by=None)
        return f"{teacher.email} is an administrator."
