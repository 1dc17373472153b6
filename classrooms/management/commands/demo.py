import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.urls import reverse

from classrooms.demo import history
from classrooms.demo.classroom import MINUTES, open_demo
from classrooms.management.accounts import add_url_option, teacher_with
from classrooms.models import Teacher

MADE_UP_EMAIL = "demo@school.example"


class Command(BaseCommand):
    help = "Give a teacher a demo classroom: made-up students, a term of history and a live session of robots."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--teacher", metavar="EMAIL", help="default: the only teacher, or else a made-up one")
        add_url_option(parser)

    def handle(self, *args: Any, teacher: str | None, url: str, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        owner = teacher_with(teacher) if teacher else _the_only_one()
        session = open_demo(owner.pk)
        for past in history.unplayed().filter(classroom=session.classroom_id):
            history.play_session(past)
        site = url.rstrip("/")
        self.stdout.write(
            f"The demo classroom of {owner.email} is ready. Its students are made up.\n"
            "Start the server with `toutilix serve` unless it is running, then open:\n"
            f"  {site}{reverse('console', args=[session.pk])}  the live session\n"
            f"  {site}{reverse('progress', args=[session.classroom_id])}  a term of progress\n"
            f"A session lasts {MINUTES} minutes. “Open the demo” at {site}{reverse('classrooms')} starts another."
        )
        if owner.is_made_up:
            self.stdout.write(f"Sign in as {owner.email} with the password {_new_password(owner)}")


def _the_only_one() -> Teacher:
    match list(Teacher.objects.filter(is_made_up=False)[:2]):
        case []:
            return Teacher.objects.get_or_create(email=MADE_UP_EMAIL, is_made_up=True)[0]
        case [teacher]:
            return teacher
    raise CommandError("There are several teachers. Say whose demo it is with --teacher EMAIL.")


def _new_password(teacher: Teacher) -> str:
    """Only a hash is stored, so each run prints a new one."""
    password = secrets.token_hex(8)
    teacher.set_password(password)
    teacher.save()
    return password
