from argparse import ArgumentParser
from typing import Any

from classrooms.management.erasure import ErasingCommand, numbered
from classrooms.models import Classroom
from classrooms.privacy.erasing import erase_classroom


class Command(ErasingCommand):
    help = "Erase a classroom for good, with its students. Those who have moved on keep their history."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("number", type=int, help="it is in the address of the classroom's page")
        super().add_arguments(parser)

    def handle(self, *args: Any, number: int, yes: bool, **options: Any) -> None:
        room = numbered(Classroom, number)
        size = f"students: {room.students.count()}, sessions: {room.sessions.count()}"
        self.erase(f"{room.name} of {room.teacher.email} ({size})", lambda: erase_classroom(room, None), yes)
