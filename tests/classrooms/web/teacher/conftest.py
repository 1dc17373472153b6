import pytest
from django.test import Client

from classrooms.hosting.claims import claim_name
from classrooms.hosting.sessions import open_session
from classrooms.models import Classroom, ClassSession, Colleague
from classrooms.models.colleagues import today_in
from classrooms.signin import passes, students
from tests.support.accounts import signed_in
from tests.support.days import zone_at_midday
from tests.support.rosters import add_students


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
    add_students(other, "Otto Outsider")
    room = Classroom.objects.create(teacher=owner.teacher, name="Room 12")
    add_students(room, "Maya Rivera\nSam Okafor\nSam Lee")
    return room


@pytest.fixture
def maya(room):
    return room.students.get(first_name="Maya")


@pytest.fixture
def session(room):
    return open_session(ClassSession(classroom=room, game="story"))


def colleague_in(room, role):
    client = signed_in(f"{role}@school.example")
    room.colleagues.create(teacher=client.teacher, role=role)
    return client


@pytest.fixture
def co_teacher(room):
    return colleague_in(room, Colleague.Role.CO_TEACHER)


@pytest.fixture
def coach(room):
    return colleague_in(room, Colleague.Role.COACH)


@pytest.fixture
def substitute(room):
    room.time_zone = zone_at_midday()
    room.save(update_fields=["time_zone"])
    client = Client()
    client.code = passes.issue(room, room.teacher, today_in(room))
    client.post("/sub/", {"code": client.code})
    return client


@pytest.fixture
def everyone(owner, co_teacher, coach, substitute, outsider, session, maya):
    student = Client()
    student.cookies[students.COOKIE] = claim_name(session.pk, maya)
    return {
        "anonymous": Client(),
        "student": student,
        "another teacher": outsider,
        "coach": coach,
        "substitute": substitute,
        "co-teacher": co_teacher,
        "owner": owner,
    }
