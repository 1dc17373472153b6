from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.management.commands import changepassword

from classrooms.management.accounts import teacher_with
from classrooms.signin.passwords import note_new_password


class Command(changepassword.Command):
    help = "Set a teacher's password, which ends all their sign-ins."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")

    def handle(self, *args: Any, email: str, **options: Any) -> str | None:
        teacher = teacher_with(email)
        done = super().handle(username=teacher.email, database="default")
        note_new_password(teacher, by=None)
        return done
