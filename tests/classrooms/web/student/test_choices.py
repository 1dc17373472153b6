import json
import re
from html import unescape

from django.conf import settings
from django.test import Client

from classrooms.hosting.plan import read_plan
from classrooms.models import Student
from classrooms.models.avatars import AVATARS
from classrooms.signin.pictures import ROWS
from tests.support.joining import ask, first_time, next_lesson, tap


def choose(browser, **choices):
    return browser.post("/play/choices/", choices, content_type="application/json")


def preferences_on(page):
    found = re.search(r'<meta name="student" content="([^"]+)"', page.text)
    return found and json.loads(unescape(found[1]))


def test_an_avatar_reaches_the_running_session(client, session, maya, sam):
    first_time(client, maya)
    first_time(Client(), sam)
    before = read_plan(session.pk)
    assert before.crowd == [before.avatars[maya["student"]], before.avatars[sam["student"]]]
    other = next(avatar for avatar in AVATARS if avatar not in before.crowd)
    choose(client, avatar=other)
    assert read_plan(session.pk, newer_than=before.session.version).crowd == [other, before.crowd[1]]


def test_preferences_add_up_and_follow_the_child_but_not_the_computer(client, session, maya, sam):
    secret = first_time(client, maya)
    choose(client, preferences={"largeText": True, "calm": True})
    assert choose(client, preferences={"calm": False}).json() == {"largeText": True, "calm": False}
    next_lesson(session, maya, sam)
    assert preferences_on(client.get("/")) is None
    first_time(client, sam)
    assert preferences_on(client.get("/play/")) == {}
    tap(elsewhere := Client(), maya, secret)
    assert preferences_on(elsewhere.get("/play/")) == {"largeText": True, "calm": False}


def test_asking_for_a_name_gives_no_hold_on_its_choices(client, session, maya):
    first_time(client, maya)
    choose(client, preferences={"voice": True})
    ask(asker := Client(), maya)
    assert preferences_on(asker.get("/play/")) is None
    assert choose(asker, avatar="yeti").status_code == choose(Client(), avatar="yeti").status_code == 403


def test_a_choice_that_is_not_offered_changes_nothing(client, session, maya):
    first_time(client, maya)
    wrong = [{"avatar": "robot"}, {"pace": 10}, {"avatar": "yeti", "preferences": {"calm": "yes"}}]
    assert [choose(client, **choices).status_code for choices in wrong] == [400] * 3
    assert client.post("/play/choices/", b'{"avatar": "\xff"}', content_type="application/json").status_code == 400
    assert Student.objects.values_list("avatar", "preferences").get(pk=maya["student"]) == ("", {})


def test_no_avatar_is_part_of_a_secret():
    assert {picture for row in ROWS.values() for picture in row}.isdisjoint(AVATARS)


def test_the_browser_offers_the_servers_avatars():
    script = (settings.STATICFILES_DIRS[0] / "js/play/avatars.js").read_text()
    assert tuple(re.findall(r"^  (\w+): gettext", script, re.MULTILINE)) == AVATARS
