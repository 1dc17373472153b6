"""Every page in the URLconf, so that a new one is checked without anybody remembering to."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLPattern, get_resolver, reverse

from classrooms.hosting.seating import open_table
from classrooms.models import Classroom, Student
from classrooms.reports.measures import MEASURES
from classrooms.roster.paste import add_students, read_names
from classrooms.web.teacher.urls import urlpatterns as teacher_patterns

FOR_ANYONE = {"welcome", "account_login", "account_logout", "account_signup", "account_inactive"}
MARKUP = "<img src=x onerror=alert(1)>"


def walk(patterns):
    for pattern in patterns:
        yield from [pattern] if isinstance(pattern, URLPattern) else walk(pattern.url_patterns)


GUARDED = [
    pattern
    for pattern in walk(get_resolver().url_patterns)
    if pattern.name not in FOR_ANYONE and not pattern.callback.__module__.startswith("classrooms.web.student")
]
NOT_PAGES = {"welcome", "remove_student", "delete_classroom", "resume_session", "acknowledge_flag"}
PAGES = [pattern for pattern in teacher_patterns if pattern.name not in NOT_PAGES]


def each(patterns):
    return pytest.mark.parametrize("pattern", patterns, ids=lambda pattern: pattern.name)


@pytest.fixture
def url(pattern, room, maya, session):
    open_table(session, 1, [maya.pk])
    values = {"classroom_id": room.pk, "student_id": maya.pk, "session_id": session.pk}
    values |= {"key": next(iter(MEASURES)), "action": "undo"}
    return reverse(pattern.name, kwargs={name: values[name] for name in pattern.pattern.converters})


@each(GUARDED)
def test_a_stranger_is_asked_to_sign_in(url):
    answers = [Client().get(url), Client().post(url)]
    assert {answer.get("Location", "").split("?")[0] for answer in answers if answer.status_code != 405} == {
        reverse("account_login")
    }


@each([pattern for pattern in GUARDED if pattern.pattern.converters])
def test_another_teacher_finds_nothing_and_changes_nothing(url, outsider):
    with CaptureQueriesContext(connection) as queries:
        answers = [outsider.get(url), outsider.post(url, {"name": "Mine", "names": "Otto", "first_name": "Otto"})]
    assert {answer.status_code for answer in answers} - {405} == {404}
    assert not [query for query in queries if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]


@each(PAGES)
def test_markup_stays_text_and_other_classrooms_stay_out(url, owner, room):
    Classroom.objects.filter(pk=room.pk).update(name=MARKUP, own_names=f"</textarea>{MARKUP}")
    Student.objects.filter(classroom=room).update(first_name=f'">{MARKUP}', last_name=MARKUP)
    page = owner.get(url).text
    assert "&lt;img" in page
    assert not any(text in page for text in ("<img src=x", "Room 99", "Otto"))


@each(PAGES)
def test_queries_do_not_grow_with_the_class(url, owner, room, django_assert_num_queries):
    with CaptureQueriesContext(connection) as small:
        owner.get(url)
    count = len(small)
    add_students(room, read_names("\n".join(f"Pat Number{number}" for number in range(30))))
    Classroom.objects.create(teacher=owner.teacher, name="Room 13")
    with django_assert_num_queries(count):
        assert owner.get(url).status_code == 200


@each([pattern for pattern in PAGES if pattern.pattern.converters])
def test_only_a_demo_says_that_it_is_made_up(url, owner, room):
    assert "these students are made up" not in owner.get(url).text
    Classroom.objects.filter(pk=room.pk).update(is_demo=True)
    assert "Demo: these students are made up" in owner.get(url).text
