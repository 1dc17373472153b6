import json
import os
import re
import secrets
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from getpass import getpass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from django.core.management import BaseCommand, CommandError
from websockets.exceptions import WebSocketException

from classrooms.models import ClassSession
from classrooms.roster.limits import MOST_STUDENTS
from classrooms.simulation.lesson import Lesson, Outcome, SimulatedClass
from classrooms.simulation.pages import PageError, TeacherBrowser
from classrooms.simulation.server import Server
from classrooms.web.teacher.lesson_forms import LONGEST_SESSION
from games.robots.registry import ROBOTS
from games.rules.terms import FEWEST_SEATS, MOST_SEATS

MISMATCHES_SHOWN = 10
FASTEST = 1000


class Command(BaseCommand):
    help = "Have a made-up class play whole games over real sockets, then check the teacher's records."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        option = parser.add_argument
        option("--game", choices=list(ROBOTS), default="story")
        option("--students", type=_between(FEWEST_SEATS, MOST_STUDENTS), default=28, help="default: 28")
        option("--table-size", type=_between(FEWEST_SEATS, MOST_SEATS), default=4, help="default: 4")
        option("--order", choices=ClassSession.Order.values, default="fair", help="Story's order of play")
        option("--minutes", type=_between(1, LONGEST_SESSION), default=20, help="until the bell; default: 20")
        option("--seed", type=int, default=0, help="for the robots' traits and choices, but not the shuffle")
        option("--url", type=_site, help="a running site to play on, in real time; default: a server of its own")
        option("--email", help="the teacher to sign in as at --url; default: $TOUTILIX_EMAIL")
        option("--speed", type=_between(1, FASTEST), default=1, help="at --url, think this many times faster")

    def handle(self, *args: Any, url: str | None, email: str | None, speed: int, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its server is stopped, as by Ctrl-C
        choices = {name: options[name] for name in ("game", "students", "table_size", "order", "minutes", "seed")}
        lesson = Lesson(**choices, think=1 / speed if url else 0)
        try:
            with _teacher_at(url, email) if url else _teacher_of_own_server() as teacher:
                made_up = SimulatedClass(teacher, lesson)
                console = f"{teacher.url}/sessions/{made_up.session.id}/"
                self.stdout.write(f"{lesson.students} made-up students are playing {lesson.game} at {console}")
                self.stdout.flush()
                made_up.play()
                outcome = made_up.outcome()
        except PageError as error:
            raise CommandError(error) from None
        except (httpx.HTTPError, WebSocketException, OSError) as error:
            raise CommandError(f"Cannot use the site at {url or 'its own server'}: {error}") from None
        self._report(outcome)

    def _report(self, outcome: Outcome) -> None:
        for problem, items in ("Not recorded", outcome.missing), ("Never sent", outcome.never_sent):
            for item in list(items)[:MISMATCHES_SHOWN]:
                self.stderr.write(f"{problem}: {item}")
        figures = {
            "moves": outcome.moves,
            "games_finished": outcome.games_finished,
            "games_unfinished": outcome.games_unfinished,
            "sent": outcome.sent.total(),
            "recorded": outcome.recorded.total(),
            "mismatches": outcome.mismatches,
        }
        self.stdout.write(json.dumps(figures))
        if outcome.mismatches or outcome.games_unfinished:
            sys.exit(1)


@contextmanager
def _teacher_of_own_server() -> Iterator[TeacherBrowser]:
    with (
        TemporaryDirectory(prefix="toutilix-simulation-") as data,
        Server(Path(data), "toutilix_edu.simulation_settings") as server,
    ):
        teacher = TeacherBrowser(server.url)
        teacher.sign_up(server.invitation, "made-up@school.example", secrets.token_urlsafe())
        yield teacher


@contextmanager
def _teacher_at(url: str, email: str | None) -> Iterator[TeacherBrowser]:
    email = email or os.environ.get("TOUTILIX_EMAIL")
    if not email:
        raise CommandError("--url needs a teacher to sign in as. Give --email or set TOUTILIX_EMAIL.")
    password = os.environ.get("TOUTILIX_PASSWORD") or (sys.stdin.isatty() and getpass(f"Password for {email}: "))
    if not password:
        raise CommandError("--url needs the teacher's password. Set TOUTILIX_PASSWORD, or type it at a terminal.")
    teacher = TeacherBrowser(url)
    teacher.sign_in(email, password)
    yield teacher


def _between(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return whole_number


def _site(text: str) -> str:
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?/?", text):
        raise ArgumentTypeError("must be the site's address with no path, such as http://localhost:8000")
    return text
