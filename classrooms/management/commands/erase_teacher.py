from argparse import ArgumentParser
from typing import Any

from classrooms.management.accounts import teacher_with
from classrooms.management.erasure import ErasingCommand
from classrooms.privacy.erasing import erase_teacher


class Command(ErasingCommand):
    help = "Erase a teacher's account for good."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")
        parser.add_argument("--with-classrooms", action="store_true", help="also erase the classrooms that they own")
        super().add_arguments(parser)

    def handle(self, *args: Any, email: str, with_classrooms: bool, yes: bool, **options: Any) -> None:
        teacher = teacher_with(email)
        rooms = [room.name for room in teacher.classrooms.all() if with_classrooms or room.is_demo]
        self.erase(", ".join([teacher.email, *rooms]), lambda: erase_teacher(teacher, None, with_classrooms), yes)
