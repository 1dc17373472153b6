"""Every route states who may use it in tests/support/routes.py, and is tried as everyone."""

import re
from contextlib import closing, contextmanager
from copy import deepcopy
from dataclasses import dataclass
from urllib.parse import urlsplit

import pytest
from django.db import connection, transaction
from django.http import HttpResponse
from django.test import Client
from django.urls import resolve
from websockets.exceptions import InvalidStatus

from classrooms.hosting.claims import claim_name
from classrooms.hosting.seating import open_table
from classrooms.hosting.sessions import open_session
from classrooms.models import Classroom, ClassSession, Invitation, Note, Student, Teacher
from classrooms.roster import lifecycle_year
from classrooms.signin import cards, colleagues, invitations, students
from classrooms.simulation.pages import Browser
from classrooms.web.google import students as google_students
from classrooms.web.sockets.routes import http_routes
from classrooms.web.sockets.routes import routes as socket_routes
from classrooms.web.student import card
from games.live.protocol import NOT_ALLOWED
from tests.support import staff
from tests.support.accounts import signed_in
from tests.support.google import MAYA, running_provider
from tests.support.polling import Poller
from tests.support.routes import ANYONE, CARD, PARAMETERS_OF, PATTERNS, READ, ROUTES, RUN, SOCKETS, address_of
from tests.support.sockets import Lesson, Line
from toutilix_edu.settings.google import google_settings

POSTED = {"name": "Mine", "names": "Otto", "first_name": "Otto", "text": "A note", "next": "/check/"}
CHILD, ROOM = "Zuleika", "Heron Room"  # the fixtures' names are also in forms, as examples
INSIDERS = READ | RUN | CARD | {"student"}


@dataclass
class Attempt:
    got_in: bool
    wrote: bool
    text: str
    links: list  # resolved


@pytest.fixture
def google(settings):
    with running_provider() as provider:
        settings.GOOGLE_DOMAINS, settings.SOCIALACCOUNT_PROVIDERS = google_settings(provider.environment, "")
        yield


@pytest.fixture
def people(owner, co_teacher, coach, substitute, outsider, session, maya):
    administrator, next_door = signed_in("administrator@school.example"), outsider.teacher.classrooms.get()
    Teacher.objects.filter(pk=administrator.teacher.pk).update(is_administrator=True)
    open_table(session, 1, [maya.pk])
    session.classroom.students.update(first_name=CHILD)
    Classroom.objects.filter(pk=session.classroom_id).update(name=ROOM)
    return {
        "anonymous": Client(),
        "student": student_in(session, maya),
        "another class's student": student_in(
            open_session(ClassSession(classroom=next_door, game="story")), next_door.students.get()
        ),
        "card holder": card_holder(maya),
        "another teacher": outsider,
        "administrator": administrator,
        "coach": coach,
        "substitute": substitute,
        "co-teacher": co_teacher,
        "owner": owner,
    }


@pytest.fixture
def live(server):
    """The same people in a lesson on a real server, and that session's number."""
    owner, outsider = staff.new_teacher(server), staff.new_teacher(server)
    with Lesson(staff.seen_by(owner), 2) as lesson, Lesson(staff.seen_by(outsider), 2) as next_door:
        browsers = {
            "anonymous": Browser(server.url),
            "student": lesson.join(lesson.roster[0]).browser,
            "another class's student": next_door.join(next_door.roster[0]).browser,
            "another teacher": outsider,
            "administrator": server.teacher,
            "coach": staff.colleague_in(lesson, "coach"),
            "substitute": staff.substitute_in(lesson),
            "another class's substitute": staff.substitute_in(next_door),
            "co-teacher": staff.colleague_in(lesson, "co_teacher"),
            "owner": owner,
        }
        yield browsers, lesson.session.id


def student_in(session, student):
    client = Client()
    client.cookies[students.COOKIE] = claim_name(session.pk, student)
    return client


def card_holder(student):
    Student.objects.filter(pk=student.pk).update(school_email=MAYA)
    client, giver = Client(), HttpResponse()
    client.card = cards.token_of(cards.make_cards([student])[student.pk])
    giver.set_signed_cookie(card.WAITING_COOKIE, client.card)
    giver.set_signed_cookie(google_students.WAITING_COOKIE, str(student.pk))
    client.cookies = giver.cookies
    return client


def rows_for(name, room, maya, recipient):
    """Makes whatever else this route is about, and returns the parameters that name it."""
    match name:
        case "answer_offer" | "withdraw_offer":
            lifecycle_year.offer(room, [room.students.get(last_name="Lee")], recipient.email)
            return {"handover_id": room.handovers.get().pk}
        case "edit_note" | "delete_note":
            return {"pk": Note.objects.create(student=maya, classroom=room, author=room.teacher, text=CHILD).pk}
        case "cancel_invitation":
            colleagues.invite(room.teacher, "coach", [room])
            return {"pk": Invitation.objects.get().pk}
        case "cancel_teacher_invitation":
            invitations.invite()
            return {"pk": Invitation.objects.get().pk}
        case "remove_colleague":
            return {"pk": room.colleagues.get(role="coach").pk}
        case "cancel_pass":
            return {"pk": room.passes.get().pk}
        case "join_demo":
            Classroom.objects.filter(pk=room.pk).update(is_demo=True)
    return {}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def attempt(client, url):
    """A GET and a POST. Then what they did is undone, for the next to try."""
    cookies, writes = deepcopy(client.cookies), []

    def note_writes(execute, sql, parameters, many, context):
        result = execute(sql, parameters, many, context)
        if not sql.startswith(("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")) and "django_session" not in sql:
            writes.append(sql.startswith("INSERT") or context["cursor"].rowcount)
        return result

    with undone(), connection.execute_wrapper(note_writes):
        answers = [client.get(url), client.post(url, POSTED | {"card": getattr(client, "card", "")})]
    client.cookies = cookies
    texts = [answer.content.decode(errors="replace") for answer in answers]
    links = re.findall(r'(?:href|action)="(/(?!static/)[^"]*)"', texts[0])
    resolved = [resolve(urlsplit(link).path) for link in set(links)]
    return Attempt(not all(map(is_refusal, answers)), any(writes), "".join(texts), resolved)


def is_refusal(answer):
    sent_to = answer.get("Location", "")
    is_sent_to_sign_in = sent_to == "/" or sent_to.startswith("/accounts/login/?next=")
    is_no_card = any(template.name == "student/card_unknown.html" for template in answer.templates)
    return answer.status_code in (403, 404, 405) or is_sent_to_sign_in or is_no_card


def check_route(name, attempts, ours):
    route = ROUTES[name]
    assert {who for who in attempts if attempts[who].got_in} == route.right
    assert {who for who in attempts if attempts[who].wrote} <= route.right
    if name != "answer_offer":
        assert {who for who in attempts if CHILD in attempts[who].text} <= INSIDERS
        assert {who for who in attempts if ROOM in attempts[who].text} <= INSIDERS | {"administrator"}
    if route.right is READ and name not in ("leave_classroom", "export_file"):  # an export is audited
        assert not attempts["coach"].wrote
    for who in () if route.right is ANYONE else route.right:
        assert attempts[who].links or not route.page
        about_ours = (
            link for link in attempts[who].links if all(ours.get(key, pk) == pk for key, pk in link.kwargs.items())
        )
        assert [link.url_name for link in about_ours if who not in ROUTES[link.url_name].right] == [], who


def opens_a_socket(browser, path):
    try:
        with closing(Line(browser, path)) as line:
            line.until(lambda line: line.frames or line.close_code == NOT_ALLOWED)
    except InvalidStatus as refusal:
        return refusal.response.status_code != 403
    return bool(line.frames)


def opens_a_line(browser, path):
    answer = Poller(browser, path).post()
    return answer.status_code == 200 and bool(answer.json()["frames"])


@pytest.mark.usefixtures("google")
def test_each_url_and_socket_opens_to_exactly_those_with_its_right(people, live, room, maya, session, subtests):
    assert sorted(name for name, _ in PATTERNS) == sorted(ROUTES), "state each route's right in routes.py"
    for routes in (socket_routes, http_routes(lambda: None)):
        assert [str(route.pattern) for route in routes] == list(SOCKETS), "state each socket's right in routes.py"

    outsider = people["another teacher"]
    ours = {"classroom_id": room.pk, "student_id": maya.pk, "session_id": session.pk, "teacher_id": room.teacher_id}
    otto = Student.objects.get(classroom__teacher=outsider.teacher)
    theirs = {"classroom_id": otto.classroom_id, "student_id": otto.pk}
    for name in ROUTES:
        with subtests.test(name), undone():
            rows = rows_for(name, room, maya, outsider.teacher)
            url = address_of(name, **ours, **rows)
            check_route(name, {who: attempt(client, url) for who, client in people.items()}, ours)
            if {"pk"} < set(PARAMETERS_OF[name]):  # our row, under the address of the outsider's own classroom
                slipped_in = attempt(outsider, address_of(name, **theirs, **rows))
                assert not (slipped_in.wrote or CHILD in slipped_in.text)

    browsers, session_id = live
    for pattern, right in SOCKETS.items():
        path = "/" + (pattern.replace("<int:session_id>", str(session_id)) or "sockets/other/")
        allowed = set(browsers) if right is ANYONE else right
        for opens in (opens_a_socket, opens_a_line):
            with subtests.test(f"{opens.__name__} {pattern}"):
                assert {who for who, browser in browsers.items() if opens(browser, path)} == allowed
