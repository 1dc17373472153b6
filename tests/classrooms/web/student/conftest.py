import pytest
from django.core.cache import caches
from django.test import Client

from tests.support.joining import open_classroom


@pytest.fixture
def session(db):
    caches["guesses"].clear()
    return open_classroom("Maya Rivera", "Sam Okafor", "Sam Lee")


@pytest.fixture
def maya(session):
    """What tapping Maya's name sends."""
    return {"code": session.code, "student": session.classroom.students.get(first_name="Maya").pk}


@pytest.fixture
def sam(session):
    return {"code": session.code, "student": session.classroom.students.get(last_name="Lee").pk}


@pytest.fixture
def teacher(session):
    browser = Client()
    browser.force_login(session.classroom.teacher)
    return browser
