import pytest
from django.core.exceptions import ValidationError
from django.test import Client

from classrooms.hosting import claims, door
from classrooms.models import Claim, SignIn
from classrooms.roster.lifecycle import archive_student
from classrooms.roster.lifecycle_merge import merge_students
from games.rules.refusals import Refusal
from tests.support.joining import ask, first_time, statuses, tap


def test_a_locked_room_holds_new_names_and_lets_the_others_move(client, session, maya, sam):
    secret = first_time(client, maya)
    door.lock(session.pk, True)
    tap(Client(), maya, secret)
    first_time(Client(), sam)
    assert statuses() == ["replaced", "admitted", "waiting"]


def test_unlocking_lets_in_only_those_who_showed_who_they_are(session, maya, sam):
    door.lock(session.pk, True)
    first_time(Client(), maya)
    ask(Client(), sam)
    door.lock(session.pk, False)
    assert statuses() == ["admitted", "waiting"]


def test_asking_and_leaving_is_no_way_past_the_lock(client, session, maya):
    door.lock(session.pk, True)
    first_time(client, maya)
    client.post("/leave/")
    first_time(client, maya)
    assert statuses() == ["waiting"]


def test_a_refused_latecomer_does_not_keep_a_first_secret(client, session, maya):
    door.lock(session.pk, True)
    first_time(client, maya)
    claims.answer_request(session.pk, Claim.objects.get().pk, allow=False)
    assert not SignIn.objects.exists()


def test_a_removed_student_cannot_rejoin_until_readmitted(client, session, maya):
    secret = first_time(client, maya)
    door.remove(session.pk, maya["student"])
    door.lock(session.pk, True)
    client.post("/leave/", {"done": ""})
    for page in (client.post("/", maya), tap(Client(), maya, secret), client.post("/", {**maya, "step": "ask"})):
        assert "see your teacher" in page.text
    door.readmit(session.pk, maya["student"])
    assert statuses() == ["left"]
    client.post("/", maya)
    assert statuses() == ["admitted"]


def test_a_removed_student_cannot_slip_back_in_under_an_absentees_name(client, session, maya, sam):
    first_time(client, maya)
    door.remove(session.pk, maya["student"])
    client.post("/leave/")
    first_time(client, sam)
    assert Claim.objects.get(status="waiting").reason == "after_removal"


def test_nor_under_a_name_that_was_tapped_by_mistake_earlier(client, session, maya, sam):
    first_time(client, sam)
    client.post("/leave/")
    first_time(client, maya)
    door.remove(session.pk, maya["student"])
    client.post("/leave/")
    first_time(client, sam)
    assert Claim.objects.get(status="waiting").reason == "after_removal"


def test_removed_students_are_not_merged_while_they_could_be_readmitted(session, maya, sam):
    for name in (maya, sam):
        first_time(Client(), name)
        door.remove(session.pk, name["student"])
    with pytest.raises(ValidationError, match="still open"):
        merge_students(*(claim.student for claim in session.claims.all()))


def test_a_student_who_is_archived_while_signing_in_gets_no_seat(session):
    student = session.classroom.students.first()
    archive_student(student)
    with pytest.raises(Refusal, match="too_late"):
        claims.claim_name(session.pk, student)
