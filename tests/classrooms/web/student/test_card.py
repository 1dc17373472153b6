import pytest
from django.test import Client
from django.utils import timezone

from classrooms.hosting import door, sessions
from classrooms.models import Claim, ClassSession, SignIn, Student
from tests.support.joining import first_time, secret_on, statuses


def printed(teacher, session, name):
    page = teacher.post(f"/classrooms/{session.classroom_id}/cards/", {"student": name["student"]})
    [(_, _, link)] = page.context["cards"]
    address, _, token = link.partition("#")
    assert address == "http://testserver/card/"
    return {"card": token}


@pytest.fixture
def card(teacher, session, maya):
    return printed(teacher, session, maya)


def test_opening_the_page_shows_and_changes_nothing_and_a_reprint_is_the_same(teacher, session, maya):
    url = f"/classrooms/{session.classroom_id}/cards/"
    assert (secret_on(teacher.get(url)), SignIn.objects.count()) == ("", 0)
    secret = first_time(Client(), maya)
    first, second = teacher.post(url), teacher.post(url)
    assert first.context["cards"] == second.context["cards"]
    assert (first.text.count('class="qr"'), secret_on(first).startswith(secret)) == (3, True)
    assert "no-store" in first["Cache-Control"]


def test_a_card_goes_straight_in_and_moves_the_seat(client, card):
    assert Client().post("/card/read/", card).url == client.post("/card/read/", card).url == "/play/"
    client.post("/card/read/", card)
    assert statuses() == ["replaced", "admitted"]


def test_a_card_undoes_a_first_tap_on_the_wrong_name(client, card, maya, sam):
    first_time(client, sam)
    client.post("/card/read/", card)
    assert statuses() == ["left", "admitted"]
    assert [sign_in.pk for sign_in in SignIn.objects.all()] == [maya["student"]]


def test_not_you_does_not_undo_a_printed_card(client, teacher, session, maya):
    first_time(client, maya)
    card = printed(teacher, session, maya)
    client.post("/leave/")
    assert client.post("/card/read/", card).url == "/play/"


def test_an_early_card_waits_for_the_session(client, session, card):
    sessions.finish(session.pk, "now")
    assert "Maya" in client.post("/card/read/", card, follow=True).text
    assert client.post("/card/waiting/").status_code == 204
    sessions.open_session(ClassSession(classroom=session.classroom, game="story"))
    assert client.post("/card/waiting/").url == "/play/"
    assert (statuses(), client.get("/card/waiting/").url) == (["admitted"], "/")


def test_not_you_ends_the_wait(client, session, card):
    sessions.finish(session.pk, "now")
    client.post("/card/read/", card)
    assert client.post("/card/waiting/", {"not_me": ""}).url == client.get("/card/waiting/").url == "/"


def test_a_card_outlives_a_reset_but_not_its_replacement(client, teacher, session, maya, card):
    url = f"/students/{maya['student']}/secret/"
    reset = teacher.post(url, {"change": "secret"}).json()
    assert client.post("/card/read/", card).url == "/play/"
    assert teacher.post(url, {"change": "card"}).json()["sentence"] != reset["sentence"]
    assert "That card didn’t work" in Client().post("/card/read/", card).text
    assert Client().post("/card/read/", printed(teacher, session, maya)).url == "/play/"


def test_a_damaged_card_or_an_archived_students_gets_a_kind_page(client, card, sam):
    mark = card["card"].partition("-")[2]
    Student.objects.exclude(pk=sam["student"]).update(archived_at=timezone.now())
    for token in ["", "\0", card["card"][:-1], f"{sam['student']}-{mark}", f"{'9' * 30}-{mark}", card["card"]]:
        assert "That card didn’t work" in client.post("/card/read/", {"card": token}).text


def test_a_card_passes_neither_the_lock_nor_a_removal(client, session, maya, card):
    door.lock(session.pk, True)
    client.post("/card/read/", card)
    assert Claim.objects.get().reason == "late"
    door.lock(session.pk, False)
    door.remove(session.pk, maya["student"])
    assert "see your teacher" in Client().post("/card/read/", card).text
    assert statuses() == ["removed"]
