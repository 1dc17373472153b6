import pytest
from django.test import Client

from classrooms.hosting.sessions import open_session
from classrooms.models import Classroom, ClassSession, Teacher
from classrooms.roster.paste import add_students, read_names


def signed_in(email):
    client = Client()
    client.teacher = Teacher.objects.create_user(email, "a made-up password")
    client.force_login(client.teacher)
    return client


@pytest.fixture
def owner(db):
    return signed_in("owner@school.example")


@pytest.fixture
def outsider(db):
    return signed_in("outsider@school.example")


@pytest.fixture
def room(owner, outsider):
    """The owner's classroom. The outsider has one too, so that a query that forgets its filter shows."""
    other = Classroom.objects.create(teacher=outsider.teacher, name="Room 99")
    add_students(other, read_names("Otto Outsider"))
    room = Classroom.objects.create(teacher=owner.teacher, name="Room 12")
    add_students(room, read_names("Maya Rivera\nSam Okafor\nSam Lee"))
    return room


@pytest.fixture
def maya(room):
    return room.students.get(first_name="Maya")


@pytest.fixture
def session(room):
    return open_session(ClassSession(classroom=room, game="story"))
