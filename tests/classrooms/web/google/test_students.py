import pytest
from django.apps import apps
from django.test import Client
from django.utils import timezone

from classrooms.hosting import door, sessions
from classrooms.models import Claim, Classroom, ClassSession, Student, Teacher
from tests.support.google import MAYA, SAM, ended_at, through_google, way_back
from tests.support.joining import first_time, open_classroom, statuses


@pytest.fixture
def session(google):
    session = open_classroom("Maya Rivera", "Sam Okafor")
    for name, email in {"Maya": MAYA, "Sam": SAM}.items():
        Student.objects.filter(first_name=name).update(school_email=email)
    return session


@pytest.fixture
def maya(session):
    return Student.objects.get(first_name="Maya")


def admitted():
    return [claim.student for claim in Claim.objects.filter(status="admitted")]


def test_a_child_goes_straight_in_and_nothing_of_googles_is_kept(client, maya, caplog):
    caplog.set_level("DEBUG")
    page = through_google(client, "maya")
    assert (page.redirect_chain, admitted()) == ([("/play/", 302)], [maya])
    assert (Teacher.objects.count(), "_auth_user_id" in client.session) == (1, False)
    assert not any(model.objects.exists() for model in apps.get_app_config("socialaccount").get_models())
    left = f"{page.text} {client.cookies} {dict(client.session)} {caplog.text}".lower()
    assert ("maya.r" in left, "planted" in left) == (False, False)


def test_the_code_and_picture_secret_still_work(client, session, maya):
    through_google(client, "maya")
    client.post("/leave/", {"done": ""})
    first_time(Client(), {"code": session.code, "student": maya.pk})
    through_google(client, "maya")
    assert statuses() == ["replaced", "admitted"]


@pytest.mark.parametrize("account", ["personal", "unverified", "other-school", "other-address"])
def test_only_the_schools_own_accounts_count(client, session, account):
    assert ("not a school account" in through_google(client, account).text, admitted()) == (True, [])


def test_a_way_back_works_once_and_only_in_the_browser_that_left(client, session):
    back = way_back(client.post("/google/student/"), "maya")
    assert (Client().get(back).url, admitted()) == ("/google/trouble/expired/", [])
    assert [client.get(back).url, client.get(back).url] == ["/play/", "/google/trouble/expired/"]
    assert ended_at(through_google(Client(), None)) == "/"
    assert client.get("/google/trouble/other/").status_code == 404


def test_a_child_on_no_list_is_told_kindly_in_their_language(client, session, maya):
    Student.objects.filter(pk=maya.pk).update(archived_at=timezone.now())
    assert "isn’t on a class list" in through_google(client, "maya").text
    Classroom.objects.update(archived_at=timezone.now())
    client.post("/language/", {"language": "es"})
    assert "no está en ninguna lista" in through_google(client, "sam").text


def test_an_early_child_waits_for_the_session(client, session, maya):
    sessions.finish(session.pk, "now")
    assert "You’re early" in through_google(client, "maya").text
    assert client.post("/google/waiting/").status_code == 204
    sessions.open_session(ClassSession(classroom=session.classroom, game="story"))
    assert (client.post("/google/waiting/").url, client.get("/google/waiting/").url) == ("/play/", "/")


@pytest.mark.parametrize(("path", "fields"), [("/google/waiting/", {"not_me": ""}), ("/google/student/", {})])
def test_the_next_child_ends_the_last_ones_wait(client, session, path, fields):
    sessions.finish(session.pk, "now")
    through_google(client, "maya")
    client.post(path, fields)
    assert client.get("/google/waiting/").url == "/"


def test_with_several_sessions_the_child_chooses_among_their_own(client, session, maya):
    club = Classroom.objects.create(teacher=session.classroom.teacher, name="Reading club")
    there = club.students.create(first_name="Maya", school_email=MAYA)
    sessions.open_session(ClassSession(classroom=club, game="story"))
    assert "Reading club" in through_google(client, "maya").text
    for fields in ({}, {"student": Student.objects.get(first_name="Sam").pk}, {"student": "x"}):
        assert (client.post("/google/waiting/", fields).url, admitted()) == ("/google/waiting/", [])
    assert (client.post("/google/waiting/", {"student": there.pk}).url, admitted()) == ("/play/", [there])


def test_the_door_still_holds(client, session, maya):
    door.lock(session.pk, True)
    through_google(client, "maya")
    assert list(Claim.objects.values_list("status", "reason")) == [("waiting", Claim.Reason.LATE)]
    door.lock(session.pk, False)
    door.remove(session.pk, maya.pk)
    assert "see your teacher" in through_google(Client(), "maya").text
    through_google(client, "sam")
    assert (Claim.objects.latest("pk").reason, admitted()) == (Claim.Reason.AFTER_REMOVAL, [])


def test_a_shared_browser_holds_one_child_and_leaves_its_teacher_alone(client, session):
    client.force_login(session.classroom.teacher)
    through_google(client, "maya")
    through_google(client, "sam")
    assert [student.first_name for student in admitted()] == ["Sam"]
    assert client.get("/classrooms/").context["user"] == session.classroom.teacher
