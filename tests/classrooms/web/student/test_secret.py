import re
from pathlib import Path

import pytest
from django.contrib.staticfiles.finders import find
from django.core.cache import caches
from django.db.models import F
from django.test import Client

from classrooms.hosting import claims
from classrooms.models import Claim, KnownBrowser, SignIn, WrongGuess
from classrooms.signin.picture_secrets import KNOWN_FOR, TRIES_FOR_A_BROWSER, TRIES_FOR_A_STUDENT
from classrooms.signin.pictures import ALL_SECRETS, ROWS
from classrooms.signin.students import COOKIE, SCHOOL_DAY
from tests.support.joining import ask, first_time, next_lesson, open_classroom, secret_on, statuses, tap

ASKED = "Tap your secret"


def wrong(secret, count):
    return [other for other in ALL_SECRETS if other != secret][:count]


def test_every_picture_is_drawn():
    drawn = re.findall(r'<view id="(\w+)"', Path(find("art/secrets.svg")).read_text())
    assert drawn == [key for row in ROWS.values() for key in row]


def test_nothing_is_kept_until_the_secret_is_tapped_back(client, maya):
    secret = secret_on(client.post("/", maya))
    assert not secret_on(client.post("/", {**maya, "step": "pick"}))
    again = tap(client, maya, wrong(secret, 1)[0], "practice")
    assert (secret_on(again), "Take another look" in again.text) == (secret, True)
    assert (SignIn.objects.count(), statuses()) == (0, [])
    assert first_time(client, maya) == secret == SignIn.objects.get().secret


def test_a_look_at_a_classmates_name_does_not_show_their_secret(maya):
    assert len({secret_on(Client().post("/", maya)) for _ in range(6)}) > 1


def test_the_right_secret_moves_the_seat_at_once_and_the_old_browser_needs_it_too(client, maya):
    secret, other = first_time(client, maya), Client()
    page = other.post("/", maya)
    assert (ASKED in page.text, secret_on(page)) == (True, "")
    assert tap(other, maya, secret).url == "/play/"
    assert statuses() == ["replaced", "admitted"]
    assert ASKED in client.post("/", maya).text


def test_a_known_browser_needs_code_and_name_but_no_secret_next_lesson(client, session, maya):
    first_time(client, maya)
    client.post("/leave/", {"done": ""})
    next_lesson(session, maya)
    assert 'name="code"' in client.get("/").text
    assert client.post("/", maya).url == "/play/"
    assert statuses() == ["admitted"]


def test_sign_in_lasts_a_school_day_and_a_browser_is_not_known_for_ever(client, session, maya):
    first_time(client, maya)
    Claim.objects.update(made_at=F("made_at") - SCHOOL_DAY)
    assert (client.cookies[COOKIE]["max-age"], client.get("/play/").url) == (8 * 3600, "/")
    KnownBrowser.objects.update(used_at=F("used_at") - KNOWN_FOR)
    next_lesson(session, maya)
    assert ASKED in client.post("/", maya).text


def test_a_known_browser_takes_no_seat_from_another(client, session, maya):
    secret = first_time(client, maya)
    next_lesson(session, maya)
    tap(Client(), maya, secret)
    assert ASKED in client.post("/", maya).text


def test_a_shared_browser_knows_only_the_last_classmate(client, session, maya, sam):
    first_time(client, maya)
    session = next_lesson(session, maya, sam)
    first_time(client, sam)
    next_lesson(session, maya)
    assert ASKED in client.post("/", maya).text


def test_not_you_undoes_a_first_tap_on_the_wrong_name(client, maya):
    first_time(client, maya)
    client.post("/leave/")
    assert not SignIn.objects.exists()
    assert first_time(Client(), maya) == SignIn.objects.get().secret
    assert ASKED in client.post("/", maya).text


def test_not_you_in_a_later_lesson_forgets_the_student_and_keeps_the_secret(client, session, maya):
    secret = first_time(client, maya)
    next_lesson(session, maya)
    client.post("/", maya)
    client.post("/leave/")
    assert ASKED in client.post("/", maya).text
    assert tap(client, maya, secret).url == "/play/"


def test_letting_the_owner_in_takes_todays_secret_from_the_wrong_child(client, session, maya):
    stolen, owner = first_time(client, maya), Client()
    request = ask(owner, maya)
    claims.answer_request(session.pk, request.pk, allow=True)
    assert "Not quite" in tap(client, maya, stolen).text
    assert Claim.objects.get(status="admitted").browser == request.browser

    session = next_lesson(session, maya)
    for stranger in (client, Client()):
        assert ASKED in stranger.post("/", maya).text, "the name is not left open"
    assert first_time(owner, maya) == SignIn.objects.get().secret
    next_lesson(session, maya)
    assert owner.post("/", maya).url == "/play/"


def test_a_secret_that_is_still_to_be_learned_follows_the_browser_that_was_let_in_last(client, session, maya):
    earlier = Client()
    for browser in (earlier, client):
        claims.answer_request(session.pk, ask(browser, maya).pk, allow=True)
        session = next_lesson(session, maya)
    assert not secret_on(earlier.post("/", maya))
    next_lesson(session, maya)
    assert first_time(client, maya) == SignIn.objects.get().secret


def test_tries_run_out_across_browsers_and_restarts_but_lock_nobody_out(client, session, maya):
    secret = first_time(client, maya)
    session = next_lesson(session, maya)
    for guess in wrong(secret, TRIES_FOR_A_STUDENT):
        tap(Client(), maya, guess)
    caches["guesses"].clear()
    child = Client()
    tap(child, maya, secret)
    request = Claim.objects.get(session=session)
    assert (request.status, request.reason) == ("waiting", "no_tries")
    claims.answer_request(session.pk, request.pk, allow=True)
    assert (statuses(), WrongGuess.objects.count(), SignIn.objects.get().secret) == (["admitted"], 0, secret)


def test_a_known_browser_gets_in_though_a_classmate_used_up_the_tries(client, session, maya):
    secret = first_time(client, maya)
    next_lesson(session, maya)
    for guess in wrong(secret, TRIES_FOR_A_STUDENT):
        tap(Client(), maya, guess)
    client.post("/", maya)
    assert statuses() == ["admitted"]


def test_the_right_secret_forgives_only_ones_own_slips_and_a_double_click_is_one(client, maya):
    secret = first_time(Client(), maya)
    [slip] = wrong(secret, 1)
    for browser in (Client(), client, client):
        assert "Not quite" in tap(browser, maya, slip).text
    assert WrongGuess.objects.count() == 2
    tap(client, maya, secret)
    assert WrongGuess.objects.count() == 1


def test_one_browser_cannot_try_its_luck_all_round_the_class(client, db):
    session = open_classroom("Ana", "Ben", "Cy", "Di")
    for student in session.classroom.students.all():
        name = {"code": session.code, "student": student.pk}
        for guess in wrong(first_time(Client(), name), TRIES_FOR_A_STUDENT - 1):
            tap(client, name, guess)
            client.cookies.pop(COOKIE, None)
    assert WrongGuess.objects.count() == TRIES_FOR_A_BROWSER


@pytest.mark.parametrize("pictures", [{}, {"animal": "cat"}, {"animal": "\0", "ride": "x" * 999, "place": "bus"}])
def test_half_a_secret_costs_no_try(client, maya, pictures):
    first_time(Client(), maya)
    assert "one picture in each row" in client.post("/", {**maya, **pictures, "step": "guess"}).text
    assert not WrongGuess.objects.exists()


def test_the_teacher_shows_a_secret_only_on_request_and_a_reset_ends_known_browsers(client, teacher, session, maya):
    url = f"/students/{maya['student']}/secret/"
    assert teacher.post(url).json()["pictures"] == []
    old = first_time(client, maya)
    assert teacher.post(url).json()["sentence"] == "The {} takes the {} to the {}.".format(*old.split())
    for page in (f"/classrooms/{session.classroom_id}/students/", f"/sessions/{session.pk}/"):
        assert "secrets.svg" not in teacher.get(page).text
    new = " ".join(picture["key"] for picture in teacher.post(url, {"change": "secret"}).json()["pictures"])
    next_lesson(session, maya)
    assert ASKED in client.post("/", maya).text
    assert "Not quite" in tap(client, maya, old).text
    assert tap(client, maya, new).url == "/play/"
