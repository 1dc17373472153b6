from argparse import ArgumentParser
from typing import Any

from classrooms.management.erasure import ErasingCommand, numbered
from classrooms.models import Student
from classrooms.privacy.erasing import erase_student


class Command(ErasingCommand):
    help = "Erase a student for good. Classmates' stories keep a gap, and their figures stay."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("number", type=int, help="it is in the address of the student's page")
        super().add_arguments(parser)

    def handle(self, *args: Any, number: int, yes: bool, **options: Any) -> None:
        student = numbered(Student, number)
        self.erase(f"{student.full_name} of {student.classroom.name}", lambda: erase_student(student, None), yes)
