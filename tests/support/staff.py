"""Teachers and substitutes on a real server, who come in as they would in a school."""

import re
import secrets
from datetime import datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from classrooms.simulation.pages import Browser, TeacherBrowser
from tests.support.servers import PASSWORD


def new_teacher(server):
    """The server's own teacher is its administrator, and invites them."""
    email = _new_email()
    return _sign_up(server, server.teacher.submit("/administration/invitations/", email=email), email)


def seen_by(teacher):
    """The server, for a `Lesson` that this teacher owns."""
    return SimpleNamespace(url=teacher.url, teacher=teacher)


def number_of(teacher):
    return int(re.search(r"/teachers/(\d+)/erase/", teacher.http.get("/accounts/password/").text)[1])


def colleague_in(lesson, role):
    fields = {"role": role, "classrooms": lesson.classroom}
    page = lesson.server.teacher.submit(f"/classrooms/{lesson.classroom}/colleagues/invite/", **fields)
    return _sign_up(lesson.server, page, _new_email())


def substitute_in(lesson):
    today = datetime.now(ZoneInfo(lesson.time_zone)).date()
    page = lesson.server.teacher.submit(f"/classrooms/{lesson.classroom}/passes/new/", day=today)
    substitute = Browser(lesson.server.url)
    substitute.submit("/sub/", code=re.search(r'class="pass-code">([\w-]+)<', page.text)[1])
    return substitute


def _new_email():
    return f"{secrets.token_hex(4)}@school.example"


def _sign_up(server, page_with_link, email):
    teacher = TeacherBrowser(server.url)
    teacher.email = email
    teacher.sign_up(re.search(r"/welcome/[\w-]+/", page_with_link.text)[0], email, PASSWORD)
    return teacher
