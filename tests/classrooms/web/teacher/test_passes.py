"""The substitute's pass. Which route opens to a substitute is in test_access.py."""

import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.hosting.sessions import finish, open_saved_lesson
from classrooms.models import Classroom, SavedLesson, SubstitutePass
from classrooms.models.colleagues import today_in
from classrooms.web.student.guesses import FOR_A_BROWSER

DAY = timedelta(days=1)


def print_pass(teacher, room, day):
    return teacher.post(reverse("issue_pass", args=[room.pk]), {"day": day})


def code_on(page):
    return re.search(r'class="pass-code">([\w-]+)<', page.text)[1]


def is_in(client, room):
    return client.get(reverse("substitute_lesson", args=[room.pk])).status_code == 200


def test_a_printed_code_starts_the_saved_lesson(room, co_teacher):
    SavedLesson.objects.create(classroom=room, game="wes-x-can", minutes=35)
    printed = print_pass(co_teacher, room, today_in(room))
    assert "no-store" in printed["Cache-Control"]
    assert "Maya" not in printed.text
    code, browser = code_on(printed), Client()

    assert "Start the lesson" in browser.post("/sub/", {"code": code.lower().replace("-", " ")}, follow=True).text
    console = browser.post(reverse("start_lesson", args=[room.pk]), {"minutes": 5}, follow=True)
    assert "<live-console" in console.text
    assert list(room.sessions.values_list("game", "minutes")) == [("wes-x-can", 35)]
    assert "First used at" in co_teacher.get(reverse("colleagues", args=[room.pk])).text
    stored = str([*SubstitutePass.objects.values(), *(row.get_decoded() for row in Session.objects.all())])
    assert code.replace("-", "") not in stored.replace("-", "")


def test_the_day_is_the_classrooms(room, owner):
    """These two zones are 25 hours apart, so they never share a date."""
    room.time_zone = "Pacific/Kiritimati"
    room.save()
    code, browser = code_on(print_pass(owner, room, today_in(room))), Client()
    browser.post("/sub/", {"code": code})
    assert is_in(browser, room)
    Classroom.objects.update(time_zone="Pacific/Pago_Pago")
    assert not is_in(browser, room)
    assert "this pass works only on" in Client().post("/sub/", {"code": code}).text


@pytest.mark.parametrize("how", ["canceled", "day over", "year over", "signed out"])
def test_a_pass_in_use_stops_at_once(how, room, owner, substitute):
    assert is_in(substitute, room)
    if how == "canceled":
        owner.post(reverse("cancel_pass", args=[room.pk, room.passes.get().pk]))
    elif how == "day over":
        room.passes.update(day=today_in(room) - DAY)
    elif how == "year over":
        Classroom.objects.update(archived_at=timezone.now())
    else:
        substitute.post(reverse("substitute_sign_out"))
    assert not is_in(substitute, room)


@pytest.mark.parametrize(("days", "error"), [(-1, "That day is over"), (400, "within the next 90 days")])
def test_a_day_out_of_reach_is_refused(days, error, room, owner):
    assert error in print_pass(owner, room, today_in(room) + days * DAY).text
    assert not room.passes.exists()


def test_a_pass_opens_no_past_session_and_no_other_classroom(room, session, outsider, request):
    finish(session.pk, "now")
    substitute = request.getfixturevalue("substitute")
    elsewhere, own = open_saved_lesson(outsider.teacher.classrooms.get()), open_saved_lesson(room)
    finish(own.pk, "now")
    answers = [substitute.get(reverse("console", args=[one.pk])).status_code for one in (session, elsewhere, own)]
    assert answers == [404, 404, 200]
    assert not is_in(substitute, elsewhere.classroom)


def test_a_pass_signs_the_teacher_out_of_that_browser(room, owner, substitute):
    owner.post("/sub/", {"code": substitute.code})
    assert is_in(owner, room)
    assert owner.get(reverse("progress", args=[room.pk])).status_code == 404


def test_guesses_are_rationed(room, substitute):
    guesser = Client()
    for _ in range(FOR_A_BROWSER.guesses):
        assert "No pass has that code" in guesser.post("/sub/", {"code": "BBBB-BBBB-BBBB"}).text
    assert guesser.post("/sub/", {"code": substitute.code}).status_code == 429
    assert not is_in(guesser, room)
