"""Every route states who may use it, and is tried as everyone. A new route needs one line in ROUTES."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import URLPattern, get_resolver, resolve, reverse

from classrooms.hosting.seating import open_table
from classrooms.models import Classroom, Student
from classrooms.reports.measures import MEASURES
from classrooms.signin.access import Right
from classrooms.web.sockets.routes import routes as socket_routes
from tests.support.rosters import add_students

READ, RUN, TEACH, OWN = Right
ANYONE, ACCOUNT = "anyone", "any account"
WHO_HAS = {
    ANYONE: {"anonymous", "student", "substitute", "another teacher", "coach", "co-teacher", "owner"},
    ACCOUNT: {"another teacher", "coach", "co-teacher", "owner"},
    READ: {"coach", "co-teacher", "owner"},
    RUN: {"substitute", "co-teacher", "owner"},
    TEACH: {"co-teacher", "owner"},
    OWN: {"owner"},
}


@dataclass
class Route:
    right: object
    page: bool = False  # a GET shows the classroom's name in the teacher's frame, and is checked further below
    found: bool = True  # False if the fixtures give a 404 even to those who have the right


@dataclass
class Attempt:
    got_in: bool
    wrote: bool
    offered: set[str]  # the routes that the page links to


ROUTES = {
    "account_login": Route(ANYONE),
    "account_logout": Route(ANYONE),
    "account_signup": Route(ANYONE),
    "account_inactive": Route(ANYONE),
    "account_change_password": Route(ACCOUNT),
    "account_name": Route(ACCOUNT),
    "welcome": Route(ANYONE),
    "connection_check": Route(ANYONE),
    "health": Route(ANYONE),
    "ready": Route(ANYONE),
    "invitation": Route(ANYONE),
    "substitute": Route(ANYONE),
    "substitute_sign_out": Route(ANYONE),
    # Students
    "join": Route(ANYONE),
    "play": Route(ANYONE),
    "set_language": Route(ANYONE),
    "catalog": Route(ANYONE),
    "my_words": Route(ANYONE),
    "card": Route(ANYONE),
    "card_read": Route(ANYONE),
    "card_waiting": Route(ANYONE),
    "sign_in_cards": Route(TEACH, page=True),
    "picture_secret": Route(TEACH),
    "leave": Route(ANYONE),
    "choose": Route(ANYONE),
    # Classrooms and rosters
    "classrooms": Route(ACCOUNT, page=True),
    "demo": Route(ACCOUNT),
    "classroom_settings": Route(TEACH, page=True),
    "delete_classroom": Route(OWN),
    "students": Route(TEACH, page=True),
    "import_students": Route(TEACH, page=True),
    "student": Route(TEACH, page=True),
    "remove_student": Route(TEACH),
    "merge_student": Route(TEACH, page=True),
    "move_student": Route(TEACH, page=True),
    "archive_student": Route(TEACH),
    "restore_student": Route(TEACH),
    "end_year": Route(OWN, page=True),
    "archive_classroom": Route(OWN),
    "restore_classroom": Route(OWN),
    "answer_offer": Route(ACCOUNT, found=False),  # test_year.py tries these two with a real offer
    "withdraw_offer": Route(OWN, found=False),
    # Colleagues
    "colleagues": Route(TEACH, page=True),
    "invite_colleague": Route(OWN, page=True),
    "cancel_invitation": Route(OWN),
    "remove_colleague": Route(OWN),
    "leave_classroom": Route(READ),
    "issue_pass": Route(TEACH, page=True),
    "cancel_pass": Route(TEACH),
    "coaching": Route(ACCOUNT),
    # Lessons
    "classroom": Route(TEACH, page=True),
    "start_lesson": Route(RUN),
    "seating": Route(TEACH, page=True),
    "substitute_lesson": Route(RUN, page=True),
    "console": Route(RUN, page=True),
    "resume_session": Route(TEACH),
    "acknowledge_flag": Route(TEACH),
    "join_demo": Route(TEACH, found=False),
    "projector": Route(RUN),
    "projector_frame": Route(RUN),
    "session_stories": Route(RUN),
    "session_summary": Route(RUN, page=True),
    "dismiss_flag": Route(TEACH),
    # Reports
    "progress": Route(READ, page=True),
    "class_sessions": Route(READ, page=True),
    "hide_names": Route(READ),
    "class_words": Route(READ, page=True),
    "class_pattern": Route(READ, page=True),
    "use_groups": Route(TEACH),
    "undo_groups": Route(TEACH),
    "report_period": Route(READ),
    "log": Route(READ, page=True),
    "export": Route(READ, page=True),
    "export_file": Route(READ),
    "student_progress": Route(READ, page=True),
    "student_vocabulary": Route(READ, page=True),
    "student_evidence": Route(READ, page=True),
    "student_notes": Route(TEACH, page=True),
    "edit_note": Route(TEACH),
    "delete_note": Route(TEACH),
    "printing": Route(READ, page=True),
    "family_comments": Route(TEACH),
    "family_pages": Route(READ, page=True),
    "family_page": Route(READ, page=True),
    "practice_lists": Route(READ, page=True),
    "practice_list": Route(READ, page=True),
    "storybook_stories": Route(READ, page=True),
    "pick_stories": Route(TEACH),
    "storybook": Route(READ, page=True),
    "session_report": Route(READ, page=True),
    "session_records": Route(READ),
    "report_freshness": Route(READ),
    "correct_record": Route(TEACH),
    "correction_dialog": Route(READ),
    "session_recall": Route(READ, page=True),
    "leave_out": Route(TEACH),
}
# These need a real server, so the tests in ../sockets try them.
SOCKETS = {"sockets/play/<int:session_id>/": "its students", "sockets/console/<int:session_id>/": RUN, "": "nobody"}
SOCKETS["sockets/check/"] = ANYONE
# What a route's parameters are, unless they name the fixtures' classroom, student or session.
PARAMETERS = {"key": next(iter(MEASURES)), "action": "undo", "token": "made-up", "pk": 1, "handover_id": 1}
PARAMETERS |= {"subject": "measures", "extension": "csv", "language": "es"}
PARAMETERS["pattern"] = "doubling"
MARKUP = "<img src=x onerror=alert(1)>"
POSTED = {"name": "Mine", "names": "Otto", "first_name": "Otto"}


def walk(patterns):
    for pattern in patterns:
        yield from [pattern] if isinstance(pattern, URLPattern) else walk(pattern.url_patterns)


PATTERNS = list(walk(get_resolver().url_patterns))
STATED = [pattern for pattern in PATTERNS if pattern.name in ROUTES]
PAGES = [pattern for pattern in STATED if ROUTES[pattern.name].page]


def each(patterns):
    return pytest.mark.parametrize("pattern", patterns, ids=lambda pattern: pattern.name)


@pytest.fixture
def url(pattern, room, maya, session):
    open_table(session, 1, [maya.pk])
    values = {"classroom_id": room.pk, "student_id": maya.pk, "session_id": session.pk, **PARAMETERS}
    return reverse(pattern.name, kwargs={name: values[name] for name in pattern.pattern.converters})


def attempt(client, url):
    """A GET and a POST. Then what they wrote is undone, for the next to try."""
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        answers = [client.get(url), client.post(url, POSTED)]
        transaction.set_rollback(True)
    links = re.findall(r'(?:href|action)="(/(?!static/)[^"]*)"', answers[0].text)
    return Attempt(
        got_in=not all(map(is_refusal, answers)),
        wrote=any(query["sql"].startswith(("INSERT", "UPDATE", "DELETE")) for query in queries),
        offered={resolve(urlsplit(link).path).url_name for link in links},
    )


def is_refusal(answer):
    return answer.status_code in (404, 405) or answer.get("Location", "").startswith("/accounts/login/?next=")


def test_every_route_states_its_right():
    assert {pattern.name for pattern in PATTERNS} == set(ROUTES)
    assert {str(route.pattern) for route in socket_routes} == set(SOCKETS)


@each(STATED)
def test_a_route_opens_to_exactly_those_with_its_right_and_offers_them_no_more(pattern, url, everyone):
    route = ROUTES[pattern.name]
    attempts = {who: attempt(client, url) for who, client in everyone.items()}
    allowed = WHO_HAS[route.right]
    assert {who for who in attempts if attempts[who].got_in} == (allowed if route.found else set())
    assert {who for who in attempts if attempts[who].wrote} <= allowed
    if route.right is READ and pattern.name != "leave_classroom":
        assert not attempts["coach"].wrote
    for who in allowed - {"another teacher"} if route.page else ():
        assert attempts[who].offered
        assert [name for name in attempts[who].offered if who not in WHO_HAS[ROUTES[name].right]] == [], who


@each(PAGES)
def test_markup_stays_text_and_queries_do_not_grow_with_the_class(url, owner, room, django_assert_num_queries):
    Classroom.objects.create(teacher=owner.teacher, name="Room 13")
    with CaptureQueriesContext(connection) as small:
        owner.get(url)
    count = len(small)
    add_students(room, "\n".join(f"Pat Number{number}" for number in range(30)))
    Classroom.objects.create(teacher=owner.teacher, name="Room 14")
    Classroom.objects.filter(pk=room.pk).update(name=MARKUP, own_names=f"</textarea>{MARKUP}")
    Student.objects.filter(classroom=room).update(first_name=f'">{MARKUP}', last_name=MARKUP)
    with django_assert_num_queries(count):
        page = owner.get(url).text
    assert "&lt;img" in page
    assert not any(text in page for text in ("<img src=x", "Room 99", "Otto", "these students are made up"))


@each([pattern for pattern in PAGES if pattern.pattern.converters])
def test_a_demo_says_that_it_is_made_up(url, owner, room):
    Classroom.objects.filter(pk=room.pk).update(is_demo=True)
    assert "Demo: these students are made up" in owner.get(url).text
