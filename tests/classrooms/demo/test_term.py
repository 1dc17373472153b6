"""`toutilix demo`, and the term that it makes."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from classrooms.demo import history
from classrooms.demo.classroom import open_demo
from classrooms.hosting.demo_cast import CAST
from classrooms.models import Classroom, ClassSession, Teacher
from classrooms.reports.student import student_report
from games.live.models import LogRow

pytestmark = pytest.mark.django_db


def demo(*arguments):
    call_command("demo", *arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


def teacher(name):
    return Teacher.objects.create_user(f"{name}@school.example", "their own password")


def teacher_with_a_demo(name):
    """Its term is left out, which saves a few seconds."""
    owner = teacher(name)
    open_demo(owner.pk)
    history.unplayed().delete()
    return owner


def trends_of(student):
    return {
        headline.series.measure.key: headline.series.trend
        for row in student_report(student).headlines
        for headline in row
    }


def test_with_no_teacher_it_makes_one_up_whose_class_shows_trends(client):
    demo()
    rows = LogRow.objects.count()
    printed = demo()
    classroom = Classroom.objects.get()
    assert LogRow.objects.count() == rows
    assert classroom.is_demo and classroom.teacher.is_made_up
    assert client.login(email=classroom.teacher.email, password=printed.split()[-1])
    assert f"/classrooms/{classroom.pk}/progress/" in printed

    trends = {student.first_name: trends_of(student) for student in classroom.students.filter(first_name__in=CAST)}
    assert trends["Lucia"]["first_try"] == trends["Lucia"]["recall"] == "rising"
    assert "too_early" not in {of_one["first_try"] for of_one in trends.values()}


def test_it_goes_to_the_only_teacher_or_the_one_named():
    first = teacher_with_a_demo("first")
    assert "password" not in (printed := demo())
    assert first.email in printed
    second = teacher_with_a_demo("second")
    with pytest.raises(CommandError, match="several teachers"):
        demo()
    with pytest.raises(CommandError, match="No teacher has the email"):
        demo("--teacher=third@school.example")
    assert f"/sessions/{open_demo(second.pk).pk}/" in demo("--teacher=Second@School.example")
    assert Classroom.objects.count() == Teacher.objects.count() == 2


def test_a_session_played_by_two_workers_is_stored_once():
    open_demo(teacher("owner").pk)
    one, other = history.unplayed().first(), history.unplayed().first()
    history.play_session(one)
    rows = LogRow.objects.count()
    history.play_session(other)
    assert LogRow.objects.count() == rows > 0
    assert history.unplayed().count() == history.SESSIONS - 1


def test_a_session_near_its_bell_gives_way_to_a_new_one():
    owner = teacher("owner")
    old = open_demo(owner.pk)
    ClassSession.objects.filter(pk=old.pk).update(bell=timezone.now() + timedelta(minutes=1))
    new = open_demo(owner.pk)
    assert new != old and new.classroom == old.classroom


def test_a_demo_whose_students_were_removed_still_opens():
    owner = teacher("owner")
    session = open_demo(owner.pk)
    session.classroom.students.all().delete()
    ClassSession.objects.filter(pk=session.pk).update(status=ClassSession.Status.CLOSED)
    history.play_session(history.unplayed().first())
    assert open_demo(owner.pk).is_open


def test_only_its_own_teacher_can_join(client):
    session = open_demo(teacher("owner").pk)
    for path in ("/demo/", f"/sessions/{session.pk}/guest/"):
        assert client.post(path).url.startswith("/accounts/login/")
    client.force_login(teacher("colleague"))
    assert client.post(f"/sessions/{session.pk}/guest/").status_code == 404
