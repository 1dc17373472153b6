import pytest
from allauth.socialaccount.models import SocialAccount, SocialToken
from django.test import Client
from django.urls import reverse

from classrooms.models import AuditEntry, Teacher
from classrooms.signin import invitations
from tests.support.google import TEACHER, ended_at, through_google, way_back

PASSWORD = "a made-up password"


@pytest.fixture
def teacher(google):
    return Teacher.objects.create_user(TEACHER, PASSWORD)


@pytest.fixture
def own(teacher):
    browser = Client()
    browser.force_login(teacher)
    return browser


def link(browser, account):
    return through_google(browser, account, "/google/link/", password=PASSWORD)


def sign_in(account, **fields):
    return through_google(Client(), account, "/google/teacher/", **fields)


def is_in(page):
    return "_auth_user_id" in page.client.session


def test_a_teacher_links_signs_in_and_unlinks_and_keeps_the_password(own, teacher):
    assert "Sign in with Google" in Client().get("/accounts/login/").text
    assert "Link Google" in own.get(reverse("account_change_password")).text
    assert "Unlink Google" in link(own, "teacher").text
    page = sign_in("teacher")
    assert (ended_at(page), page.context["user"]) == ("/classrooms/", teacher)
    assert page.client.session.get_expire_at_browser_close()
    assert list(SocialAccount.objects.values_list("uid", "extra_data")) == [("teacher", {})]
    assert (SocialToken.objects.count(), "Planted" in str(dict(page.client.session))) == (0, False)
    assert Client().post("/accounts/login/", {"login": TEACHER, "password": PASSWORD}).url == "/classrooms/"
    own.post("/google/unlink/")
    own.post("/google/unlink/")
    assert not is_in(sign_in("teacher"))
    assert list(AuditEntry.objects.values_list("action", "by_id", "teacher_id")) == [
        (action, teacher.pk, teacher.pk) for action in ("unlinked_google", "linked_google")
    ]


def test_an_address_alone_opens_no_account(own):
    page = sign_in("teacher")
    assert ("not linked to a teacher" in page.text, is_in(page)) == (True, False)
    link(own, "teacher")
    assert not any(is_in(sign_in(account)) for account in ("successor", "personal-teacher", None))


def test_google_makes_no_teacher_even_with_an_invitation(google, client):
    client.get(invitations.invite())
    assert not is_in(through_google(client, "maya", "/google/teacher/"))
    assert not Teacher.objects.exists()


def test_a_link_takes_the_password_and_the_teachers_own_account(own, google):
    assert own.post("/google/link/", {"password": "a guess"}).context["form"].errors
    assert Client().post("/google/link/", {"password": PASSWORD}).url.startswith("/accounts/login/")
    assert google.asked == []
    assert "another Google account" in link(own, "maya").text
    assert "not one of the school’s" in link(own, "personal-teacher").text
    assert not SocialAccount.objects.exists()


def test_a_link_that_was_begun_ends_with_the_sign_in(own):
    back = way_back(own.post("/google/link/", {"password": PASSWORD}), "teacher")
    own.post("/accounts/logout/")
    own.post("/accounts/login/", {"login": TEACHER, "password": PASSWORD})
    assert (own.get(back).url, SocialAccount.objects.count()) == ("/google/trouble/expired/", 0)


def test_a_google_account_serves_one_teacher_and_a_teacher_has_one(own, teacher):
    link(own, "teacher")
    link(own, "successor")
    assert [account.uid for account in SocialAccount.objects.all()] == ["successor"]
    Teacher.objects.update(email="renamed@school.example")
    own.force_login(Teacher.objects.create_user(TEACHER, PASSWORD))
    assert "linked to another teacher" in link(own, "successor").text


def test_a_suspended_teacher_stays_out(own):
    link(own, "teacher")
    Teacher.objects.update(is_active=False)
    page = sign_in("teacher")
    assert (ended_at(page), is_in(page)) == ("/accounts/inactive/", False)


def test_the_students_button_never_signs_a_teacher_in(own, client):
    link(own, "teacher")
    page = through_google(client, "teacher")
    assert (ended_at(page), is_in(page)) == ("/google/trouble/unlisted/", False)


def test_signing_in_goes_on_to_a_page_of_this_site_only(own):
    link(own, "teacher")
    for wanted, reached in {"/google/link/": "/google/link/", "https://elsewhere.example/": "/classrooms/"}.items():
        assert sign_in("teacher", next=wanted).redirect_chain == [(reached, 302)]
