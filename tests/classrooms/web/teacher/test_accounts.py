import pytest
from django.test import Client, RequestFactory
from django.utils import timezone
from django.views.defaults import permission_denied, server_error

from classrooms.models import Invitation, Teacher
from classrooms.signin.invitations import invite

pytestmark = pytest.mark.django_db

PASSWORD = "a made-up password"
CLOSED = "You need a new invitation"


def following(link):
    browser = Client()
    browser.page = browser.get(link, follow=True).text
    return browser


def sign_up(browser, email, password=PASSWORD):
    return browser.post("/accounts/signup/", {"email": email, "password1": password}, follow=True).text


def test_an_invitation_makes_one_teacher(owner):
    link = invite()
    first, second = following(link), following(link)
    assert "Create your teacher account" in second.page
    assert "sign out and open it again" in owner.get(link, follow=True).text
    assert "already registered" in sign_up(first, "Owner@school.example")
    assert "at most 254 characters" in sign_up(first, f"{'a' * 250}@school.example")
    assert "your first classroom" in sign_up(first, "first@school.example")
    assert first.session.get_expire_at_browser_close()
    assert CLOSED in sign_up(second, "second@school.example")
    assert CLOSED in following(link).page
    assert not Teacher.objects.filter(email="second@school.example").exists()


def test_the_first_teachers_spare_links_lapse():
    spare = invite()
    sign_up(following(invite()), "first@school.example")
    assert CLOSED in following(spare).page


def test_no_link_a_wrong_link_and_an_expired_link_make_nobody():
    expired = invite()
    Invitation.objects.update(expires_at=timezone.now())
    for link in ("/accounts/signup/", "/welcome/made-up/", expired):
        assert CLOSED in sign_up(following(link), "new@school.example")
    assert not Teacher.objects.exists()


def test_a_weak_password_does_not_spend_the_link():
    browser = following(invite())
    assert "too short" in sign_up(browser, "first@school.example", "abc")
    assert "too similar" in sign_up(browser, "first@school.example", "first@school.example")
    assert "your first classroom" in sign_up(browser, "first@school.example")


def test_change_password_sign_out_and_sign_in(owner, outsider):
    new = "another made-up one"
    changed = owner.post(
        "/accounts/password/", {"oldpassword": PASSWORD, "password1": new, "password2": new}, follow=True
    )
    assert "Password successfully changed" in changed.text
    assert "Sign out?" in owner.get("/accounts/logout/").text
    assert "Teacher sign-in" in owner.post("/accounts/logout/", follow=True).text

    def sign_in(email, password):
        return Client().post("/accounts/login/", {"login": email, "password": password}, follow=True).text

    assert "not correct" in sign_in("owner@school.example", PASSWORD)
    assert "All classrooms" in sign_in("Owner@School.example", new)
    assert "All classrooms" in sign_in("outsider@school.example", PASSWORD)


def test_errors_have_pages_of_their_own(client):
    pages = {
        "couldn’t read that request": (400, client.get("/accounts/login/", headers={"host": "other.example"})),
        "isn’t allowed": (403, permission_denied(RequestFactory().get("/"), Exception())),
        "out of date": (403, Client(enforce_csrf_checks=True).post("/accounts/login/")),
        "no page here": (404, client.get("/nowhere/")),
        "on our side": (500, server_error(RequestFactory().get("/"))),
    }
    for words, (status, page) in pages.items():
        assert (page.status_code, words in page.text) == (status, True)
