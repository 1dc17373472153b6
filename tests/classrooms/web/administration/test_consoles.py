"""A change of access reaches a console that is open."""

import re
import secrets

from classrooms.simulation.pages import TeacherBrowser
from games.live.protocol import NOT_ALLOWED
from tests.support.servers import EMAIL, PASSWORD
from tests.support.sockets import Console


def teaching(server):
    """A new teacher's address on the administrator's pages, classroom and open console."""
    email, teacher = f"{secrets.token_hex(4)}@school.example", TeacherBrowser(server.url)
    page = server.teacher.submit("/administration/invitations/", email=email)
    teacher.sign_up(re.search(r"/welcome/[\w-]+/", page.text)[0], email, PASSWORD)
    classroom = teacher.create_classroom("Room 7", ["Maya Rivera", "Sam Lee"])
    console = Console(teacher, f"/sockets/console/{teacher.open_session(classroom, 'story').id}/")
    console.until(lambda console: console.view)
    return f"/administration/teachers/{number_of(server, email)}/", classroom, console


def number_of(server, email):
    page = server.teacher.http.get("/administration/", params={"search": email})
    return re.search(r"/administration/teachers/(\d+)/", page.text)[1]


def test_suspending_and_handing_over_close_the_console(server):
    (suspended, _, first), (leaver, classroom, second) = teaching(server), teaching(server)
    server.teacher.submit(f"{suspended}suspend/")
    server.teacher.submit(f"{leaver}hand-over/", heir=number_of(server, EMAIL), classrooms=classroom)
    assert [each.until(lambda line: line.close_code) for each in (first, second)] == [NOT_ALLOWED] * 2
