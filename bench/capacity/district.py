"""Made-up classes, each with its teacher and students signed in, and its tables seated and paused."""

from dataclasses import dataclass
from itertools import cycle

from django.conf import settings
from django.db import transaction
from django.test import Client

from classrooms.hosting import seating, sessions
from classrooms.models import Claim, ClassSession, Student, Teacher
from classrooms.signin.students import COOKIE
from classrooms.signin.tokens import hashed, new_token
from classrooms.simulation.roster import made_up_names
from games.rules.registry import GAMES

CLASS_SIZE = 28


@dataclass(frozen=True)
class Lesson:
    session: int
    game: str
    teacher_cookie: str
    student_cookies: list[str]


@transaction.atomic
def open_lessons(classes: int) -> list[Lesson]:
    return [_open_lesson(number, game) for number, game in zip(range(classes), cycle(GAMES))]


def _open_lesson(number: int, game: str) -> Lesson:
    teacher = Teacher.objects.create_user(f"teacher{number}@school.example")
    classroom = teacher.classrooms.create(name="Made-up class")
    # No two rosters are alike, or the classes would share their house words.
    names = map(str.split, made_up_names(CLASS_SIZE + number % 199)[-CLASS_SIZE:])
    students = Student.objects.bulk_create(
        Student(classroom=classroom, first_name=first, last_name=last) for first, last in names
    )
    session = sessions.open_session(ClassSession(classroom=classroom, game=game))
    tokens = [new_token() for _ in students]
    Claim.objects.bulk_create(
        Claim(session=session, student=student, token_hash=hashed(token), status=Claim.Status.ADMITTED)
        for student, token in zip(students, tokens, strict=True)
    )
    sessions.start(session.pk)
    seating.seat_waiting_students(session.pk, finished=(), squeeze=True)
    sessions.pause(session.pk)
    return Lesson(session.pk, game, _sign_in(teacher), [f"{COOKIE}={token}" for token in tokens])


def _sign_in(teacher: Teacher) -> str:
    browser = Client()
    browser.force_login(teacher)
    return f"{settings.SESSION_COOKIE_NAME}={browser.cookies[settings.SESSION_COOKIE_NAME].value}"
