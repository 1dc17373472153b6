"""Signing students in through Django's test client. `name` is what tapping a name sends."""

import re

from classrooms.hosting import sessions
from classrooms.models import Claim, Classroom, ClassSession, Teacher
from classrooms.signin.pictures import ROWS


def open_classroom(*names):
    teacher, _ = Teacher.objects.get_or_create(email="teacher@school.example")
    classroom = Classroom.objects.create(teacher=teacher, name="Room 12")
    for name in names:
        first, _, last = name.partition(" ")
        classroom.students.create(first_name=first, last_name=last)
    return sessions.open_session(ClassSession(classroom=classroom, game="story"))


def next_lesson(session, *names):
    """Ends the session, opens another, and puts its code in the names."""
    sessions.finish(session.pk, "now")
    session = sessions.open_session(ClassSession(classroom=session.classroom, game="story"))
    for name in names:
        name["code"] = session.code
    return session


def secret_on(page):
    return " ".join(re.findall(r'data-secret="(\w+)"', page.text))


def tap(browser, name, secret, step="guess"):
    return browser.post("/", {**name, **dict(zip(ROWS, secret.split(), strict=True)), "step": step})


def first_time(browser, name):
    """Returns the secret that the student was given."""
    secret = secret_on(browser.post("/", name))
    assert tap(browser, name, secret, "practice").url == "/play/"
    return secret


def ask(browser, name):
    assert browser.post("/", {**name, "step": "ask"}).url == "/play/"
    return Claim.objects.get(status="waiting", student=name["student"])


def statuses():
    """Of the claims in open sessions, oldest first."""
    return list(Claim.objects.exclude(session__status="closed").order_by("pk").values_list("status", flat=True))
