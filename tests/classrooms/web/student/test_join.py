import re

import pytest
from django.test import Client

from classrooms.hosting import claims, sessions
from classrooms.models import Claim, ClassSession
from classrooms.signin.students import COOKIE
from classrooms.web.student import guesses
from tests.support.joining import ask, first_time, open_classroom, statuses, tap

WRONG = "That code isn’t open"


def names_on(page):
    return re.findall(r'<button name="student" value="\d+"[^>]*>([^<]+)<', page.text)


def test_the_first_page_asks_for_the_code_and_links_to_the_teachers_pages(client, session):
    page = client.get("/")
    assert 'name="code"' in page.text
    assert 'href="/classrooms/"' in page.text


@pytest.mark.parametrize("retype", [str.lower, " ".join, lambda code: f" {code[:3]}-{code[3:]} "])
def test_a_code_in_any_case_and_spacing_shows_short_names(client, session, retype):
    page = client.post("/", {"code": retype(session.code)})
    assert names_on(page) == ["Maya", "Sam L.", "Sam O."]
    assert "Rivera" not in page.text


@pytest.mark.parametrize("code", ["AAA111", "B\0C", "x" * 5000, "<script>", "½ß٣"])
def test_a_wrong_code_gets_a_kind_message(client, session, code):
    page = client.post("/", {"code": code})
    assert (page.status_code, names_on(page)) == (200, [])
    assert WRONG in page.text


def test_a_session_that_closed_meanwhile_takes_no_claim(client, session, maya):
    sessions.finish(session.pk, "now")
    assert WRONG in client.post("/", maya).text
    assert statuses() == []


@pytest.mark.parametrize("student", ["", "Maya", "1\0", "-1", "9" * 30, "1.5", "²"])
def test_a_bad_student_shows_the_names_again(client, session, student):
    page = client.post("/", {"code": session.code, "student": student})
    assert "Tap your name again" in page.text
    assert (len(names_on(page)), statuses()) == (3, [])


def test_another_classrooms_student_cannot_be_claimed(client, session):
    stranger = open_classroom("Otto").classroom.students.get()
    assert "Otto" not in client.post("/", {"code": session.code, "student": stranger.pk}).text
    assert statuses() == []


def test_a_link_with_the_code_shows_the_names_and_is_rationed_too(client, session):
    assert len(names_on(client.get("/", {"code": session.code}))) == 3
    for _ in range(guesses.FOR_A_BROWSER.guesses):
        assert WRONG in client.get("/", {"code": "AAA111"}).text
    assert client.get("/", {"code": session.code}).status_code == 429


def test_a_taken_name_is_marked(client, session, maya):
    first_time(Client(), maya)
    assert re.findall(r">(\w+)<small>Already in", client.post("/", {"code": session.code}).text) == ["Maya"]


def test_a_double_click_makes_one_claim(client, maya):
    secret = first_time(client, maya)
    del client.cookies[COOKIE]  # the second click left before the first answer came
    assert tap(client, maya, secret, "practice").url == "/play/"
    assert client.get("/play/").status_code == 200
    assert statuses() == ["admitted"]


def test_a_browser_with_a_claim_goes_back_to_its_seat_until_the_session_closes(client, session, maya):
    first_time(client, maya)
    sam = {**maya, "student": session.classroom.students.last().pk}
    assert {client.get("/").url, client.post("/", {"code": session.code}).url, client.post("/", sam).url} == {"/play/"}
    assert statuses() == ["admitted"]
    sessions.finish(session.pk, "now")
    assert 'name="code"' in client.get("/").text


def test_joining_another_session_gives_up_the_old_name(client, maya):
    other = open_classroom("Otto")
    first_time(client, maya)
    first_time(client, {"code": other.code, "student": other.classroom.students.get().pk})
    assert statuses() == ["left", "admitted"]


def test_not_you_frees_the_name_and_shows_the_names(client, maya):
    first_time(client, maya)
    assert len(names_on(client.post("/leave/"))) == 3
    assert client.get("/play/").url == "/"
    assert client.post("/leave/").url == "/"
    assert statuses() == ["left"]


def test_leaving_and_coming_back_does_not_end_sitting_out(client, session, maya):
    first_time(client, maya)
    claims.sit_out(session.pk, maya["student"], True)
    client.post("/leave/")
    first_time(client, maya)
    assert list(Claim.objects.values_list("status", "sat_out")) == [("admitted", True)]


def test_a_denied_browser_may_ask_again(client, session, maya):
    first_time(Client(), maya)
    claims.answer_request(session.pk, ask(client, maya).pk, allow=False)
    ask(client, maya)
    assert statuses() == ["admitted", "waiting"]


def test_pages_with_names_are_never_cached(client, session, maya):
    pages = [client.post("/", {"code": session.code}), client.post("/", maya)]
    first_time(client, maya)
    pages += [client.get("/play/"), client.post("/leave/")]
    assert all("no-store" in page["Cache-Control"] for page in pages)


def test_35_children_behind_one_address_all_get_in_despite_slips(session):
    crowded = open_classroom(*(f"Child{number}" for number in range(35)))
    for student in crowded.classroom.students.all():
        browser = Client()
        for _ in range(4):
            assert WRONG in browser.post("/", {"code": "AAA111"}).text
        first_time(browser, {"code": crowded.code, "student": student.pk})
    assert statuses() == ["admitted"] * 35


def test_a_guessing_browser_is_stopped_and_its_neighbor_is_not(client, session):
    for _ in range(guesses.FOR_A_BROWSER.guesses):
        client.post("/", {"code": "AAA111"})
    page = client.post("/", {"code": session.code})
    assert (page.status_code, names_on(page)) == (429, [])
    assert names_on(Client().post("/", {"code": session.code}))


def flood(address):
    script = Client(REMOTE_ADDR=address)
    for _ in range(guesses.FOR_AN_ADDRESS.guesses):
        script.cookies.clear()
        script.post("/", {"code": "AAA111"})


def test_a_script_that_drops_its_cookies_is_stopped(client, session):
    flood("192.0.2.7")
    assert Client(REMOTE_ADDR="192.0.2.7").post("/", {"code": session.code}).status_code == 429
    assert names_on(client.post("/", {"code": session.code}))


def test_a_flood_from_the_schools_own_address_keeps_no_child_out(client, session, maya):
    ClassSession.objects.update(teacher_address="127.0.0.1")
    flood("127.0.0.1")
    assert client.post("/", {"code": "AAA111"}).status_code == 429
    assert first_time(client, maya)
