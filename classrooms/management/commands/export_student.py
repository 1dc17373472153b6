import os
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from classrooms.management.erasure import numbered
from classrooms.models import Student
from classrooms.privacy.export import export_student


class Command(BaseCommand):
    help = "Write everything about a student, with every classroom's notes, to a ZIP file for the family."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("number", type=int, help="it is in the address of the student's page")
        parser.add_argument("file", help="a new file, which only you can read")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en")

    def handle(self, *args: Any, number: int, file: str, language: str, **options: Any) -> None:
        student = numbered(Student, number)
        try:
            with open(file, "xb", opener=partial(os.open, mode=0o600)) as output:
                output.write(export_student(student, None, language))
        except OSError as error:
            raise CommandError(f"Could not write {file}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {file}.")
