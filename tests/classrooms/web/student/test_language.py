import re

from django.test import Client
from django.urls import reverse

from classrooms.models import Classroom, Student
from tests.support.joining import ask, first_time, next_lesson, tap


def language_of(page):
    return re.search(r'<html lang="(\w+)"', page.text)[1]


def switch(browser, language, **fields):
    return browser.post("/language/", {"language": language, **fields}, follow=True)


def test_the_browser_has_no_say(client, db):
    assert language_of(client.get("/", headers={"accept-language": "es"})) == "en"


def test_a_switch_keeps_the_class_that_was_typed(client, session):
    names = client.post("/", {"code": session.code})
    [back] = re.findall(r'name="next" value="([^"]+)"', names.text)

    page = switch(client, "es", next=back)

    assert language_of(page) == "es"
    assert "Toca tu nombre" in page.text


def test_a_choice_follows_the_child_and_not_the_computer(client, session, maya, sam):
    switch(client, "es")
    secret = first_time(client, maya)
    assert [language_of(client.get(path)) for path in ("/play/", "/my-words/")] == ["es", "es"]

    next_lesson(session, maya, sam)
    first_time(client, sam)
    tap(elsewhere := Client(), maya, secret)

    assert [language_of(browser.get("/play/")) for browser in (client, elsewhere)] == ["en", "es"]


def test_the_class_default_holds_until_the_child_chooses(client, session, maya):
    Classroom.objects.update(language="es")
    assert language_of(client.post("/", {"code": session.code})) == "es"
    first_time(client, maya)
    assert language_of(client.get("/play/")) == "es"

    assert language_of(switch(client, "en", signed_in="", next="/play/")) == "en"
    assert language_of(client.post("/leave/")) == "es"


def test_only_the_child_can_change_their_language_and_only_to_one_on_offer(client, session, maya):
    first_time(client, maya)
    switch(asker := Client(), "es")
    ask(asker, maya)
    switch(asker, "es", signed_in="")

    assert language_of(switch(client, "fr", signed_in="", next="/play/")) == "en"
    assert Student.objects.get(pk=maya["student"]).language == ""


def test_a_teacher_sets_the_default_and_reads_english(client, session):
    client.force_login(session.classroom.teacher)
    switch(client, "es")
    settings = reverse("classroom_settings", args=[session.classroom_id])

    page = client.post(settings, {"name": "Room 12", "time_zone": "UTC", "language": "es"}, follow=True)

    assert language_of(page) == "en"
    assert Classroom.objects.get().language == "es"


def test_the_catalog_is_sent_again_only_when_it_has_changed(client):
    catalog = client.get("/language/es.js")

    assert '"Play it": "Jugarla"' in catalog.text
    assert client.get("/language/es.js", headers={"if-none-match": catalog["ETag"]}).status_code == 304
    assert client.get("/language/xx.js").status_code == 404
