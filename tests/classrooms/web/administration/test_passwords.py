"""Forgotten passwords, and the limits on trying."""

import getpass
import re
import runpy
import subprocess
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from classrooms.models import AuditEntry

NEW, WAIT, IN = "another made-up one", "Too many wrong tries", "All classrooms"


def sign_in(name, password="a made-up password", browser=None, **request):
    fields = {"login": f"{name}@school.example", "password": password}
    return (browser or Client()).post("/accounts/login/", fields, follow=True, **request).text


def use(link):
    browser = Client()
    form = browser.get(link, follow=True).request["PATH_INFO"]
    return browser.post(form, {"password1": NEW, "password2": NEW}, follow=True).text


def forgot(name, **request):
    return Client().post("/accounts/reset/", {"email": f"{name}@school.example"}, follow=True, **request)


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


@pytest.mark.parametrize("public, site", [("", "http://testserver:80"), ("https://play.example",) * 2])
def test_reset_by_email(public, site, pat, inbox, committed, settings):
    settings.PUBLIC_URL = public
    with committed():
        pages = [forgot(name, headers={"host": "localhost:6666"}).text for name in ("nobody", "pat")]
    assert pages[0] == pages[1]
    to, text = inbox.next()
    link = re.search(rf"{site}(/accounts/reset/\S+)", text)[1]
    assert to == "pat@school.example"
    with committed():
        assert "successfully changed" in use(link)
    assert "has a new password" in inbox.next()[1]
    assert "You need a new link" in use(link)
    assert "Teacher sign-in" in pat.get("/classrooms/", follow=True).text
    assert IN in sign_in("pat", NEW)


def test_a_dead_mail_server_shows_nothing_and_asking_is_limited(pat, dead_mail_server, committed):
    with committed():
        assert [forgot("pat").status_code for _ in range(4)] == [200, 200, 200, 429]


def test_without_email_the_page_says_whom_to_ask(pat):
    assert 'href="/accounts/reset/"' in Client().get("/accounts/login/").text
    assert "Ask your administrator" in forgot("pat").text


def test_a_teacher_is_told_of_an_administrators_link(head, pat, inbox, committed):
    def make():
        page = head.post(reverse("make_reset_link", args=[pat.teacher.pk])).text
        return re.search(r"/accounts/reset/[\w/-]+", page)[0]

    replaced = make()
    with committed():
        link = make()
    to, text = inbox.next()
    assert (to, "head@school.example" in text, link in text) == ("pat@school.example", True, False)
    assert "You need a new link" in use(replaced)
    use(link)
    assert "A password reset link was made" in sign_in("pat", NEW, pat)
    assert "head@school.example made a password reset link" in pat.get("/accounts/password/").text


def test_changepassword_is_audited_and_ends_sign_ins(pat, monkeypatch):
    monkeypatch.setattr(getpass, "getpass", lambda prompt: NEW)
    call_command("changepassword", "Pat@school.example")
    assert AuditEntry.objects.values_list("action", "by_id", "teacher_id").get() == (
        "set_password",
        None,
        pat.teacher.pk,
    )
    assert "Teacher sign-in" in pat.get("/classrooms/", follow=True).text


def test_one_person_cannot_lock_a_school_out(head, pat, lee):
    def guess(name):
        return Client().post("/accounts/login/", {"login": f"{name}@school.example", "password": "wrong"}).text

    laptop = Client()
    sign_in("pat", browser=laptop)
    laptop.post("/accounts/logout/")
    assert [WAIT in guess("pat") for _ in range(62)] == [False] * 5 + [True] * 57
    assert WAIT in sign_in("pat", REMOTE_ADDR="192.0.2.7")
    assert IN in sign_in("lee")

    assert [WAIT in guess(f"teacher{number}") for number in range(56)] == [False] * 55 + [True]
    assert WAIT in sign_in("lee", browser=laptop, headers={"x-forwarded-for": "192.0.2.7"})
    assert IN in sign_in("head", REMOTE_ADDR="192.0.2.7")
    assert IN in sign_in("pat", browser=laptop)
    laptop.post("/accounts/logout/")
    assert [WAIT in sign_in("pat", "wrong", laptop) for _ in range(11)] == [False] * 10 + [True]


def email_settings(monkeypatch, url):
    monkeypatch.setenv("EMAIL_URL", url)
    monkeypatch.delenv("EMAIL_FROM", raising=False)
    return runpy.run_path("toutilix_edu/settings/email.py")


def test_email_url(monkeypatch):
    found = email_settings(monkeypatch, "smtp+tls://it%40school.example:p%2Fw@mail.school.example")
    names = ("EMAIL_PORT", "EMAIL_USE_TLS", "EMAIL_HOST_PASSWORD", "DEFAULT_FROM_EMAIL")
    assert [found[name] for name in names] == [587, True, "p/w", "it@school.example"]
    for bad in ("mail.example", "smtp://u:secret/x@mail.example", "consolemail://x:25", "smtp://mail.example"):
        with pytest.raises(ImproperlyConfigured, match=r"EMAIL_(URL must|FROM to)"):
            email_settings(monkeypatch, bad)


def test_tries_are_not_counted_in_redis(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "redis://never-asked.invalid")
    script = "from toutilix_edu import settings; print(settings.CACHES['default']['BACKEND'])"
    assert "LocMemCache" in subprocess.check_output([sys.executable, "-c", script], text=True)
