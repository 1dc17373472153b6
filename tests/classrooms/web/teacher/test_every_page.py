"""What holds for each page in the teacher's frame."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classrooms.hosting.seating import open_table
from classrooms.models import Classroom
from tests.support.rosters import add_students
from tests.support.routes import PARAMETERS_OF, ROUTES, address_of

MADE_UP = "Demo: these students are made up"


@pytest.fixture
def pages(room, maya, session):
    open_table(session, 1, [maya.pk])
    rows = {"classroom_id": room.pk, "student_id": maya.pk, "session_id": session.pk}
    return {name: address_of(name, **rows) for name, route in ROUTES.items() if route.page}


def visit(client, url):
    with CaptureQueriesContext(connection) as queries:
        text = client.get(url).text
    return len(queries), text


def test_a_page_shows_its_own_class_in_queries_that_do_not_grow(pages, owner, room, subtests):
    Classroom.objects.create(teacher=owner.teacher, name="Room 13")
    small = {name: visit(owner, url)[0] for name, url in pages.items()}
    add_students(room, "\n".join(f"Pat Number{number}" for number in range(30)))
    Classroom.objects.create(teacher=owner.teacher, name="Room 14")
    for name, url in pages.items():
        with subtests.test(name):
            queries, text = visit(owner, url)
            assert queries == small[name]
            assert [shown for shown in ("Room 12", "Room 99", "Otto", MADE_UP) if shown in text] == ["Room 12"]


def test_a_demo_says_that_it_is_made_up(pages, owner, room):
    Classroom.objects.filter(pk=room.pk).update(is_demo=True)
    assert [name for name, url in pages.items() if PARAMETERS_OF[name] and MADE_UP not in owner.get(url).text] == []
