"""A practice table's log lasts as long as it is needed, and no longer."""

import pytest
from django.core.exceptions import ValidationError
from django.test import Client

from classrooms.hosting import harm_flags, sessions
from classrooms.hosting.plan import read_plan
from classrooms.hosting.practice import LEARNER, want_practice
from classrooms.models import Claim, Student
from classrooms.roster.lifecycle import remove_student
from games.live.models import Table
from tests.support.joining import first_time, tap


def practice(session, name):
    want_practice(session.pk, Claim.objects.get(student=name["student"], status="admitted").pk, wanted=True)
    return read_plan(session.pk).practicing[name["student"]]


def flag(session, table):
    harm_flags.raise_flag(session.pk, table, LEARNER, seq=1, kind="word")


def test_signing_in_again_keeps_one_table_and_its_harm_flag(client, session, maya):
    secret = first_time(client, maya)
    flag(session, table := practice(session, maya))
    client.post("/leave/", {"done": ""})
    for browser in (client, Client()):
        assert tap(browser, maya, secret).url == "/play/"
        assert [flag.name for flag in harm_flags.open_flags(session=session)] == ["Maya Rivera"]
        assert practice(session, maya) == table == Table.objects.get().pk


def test_a_log_outlives_its_session_only_until_its_flag_is_acknowledged(session, maya, sam):
    for name in (maya, sam):
        first_time(Client(), name)
        table = practice(session, name)
    flag(session, table)
    sessions.finish(session.pk, "now")
    assert Table.objects.get().pk == table
    with pytest.raises(ValidationError, match="Acknowledge"):
        remove_student(Student.objects.get(pk=sam["student"]))
    harm_flags.acknowledge(session.pk, [each.id for each in harm_flags.open_flags(session=session)])
    assert not Table.objects.exists()
