"""Off, half set up, and with a provider that fails."""

import threading
from urllib.parse import parse_qs, urlsplit

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from classrooms.web.google import leaving
from tests.support.google import ended_at, way_back
from tests.support.joining import open_classroom
from toutilix_edu.settings.google import google_settings

URL = "https://toutilix.school.example"
WHOLE = {"CLIENT_ID": "id", "SECRET": "secret", "DOMAINS": "School.example"}
DISCOVERY, TOKEN = "/.well-known/openid-configuration", "/oauth2/token"


def read(variables, url=URL):
    return google_settings({f"TOUTILIX_GOOGLE_{name}": value for name, value in variables.items()}, url)


def test_it_is_off_until_set_up(db, client):
    assert read(dict.fromkeys([*WHOLE, "ISSUER"], "")) == ([], {})
    pages = [client.get("/"), client.get("/accounts/login/")]
    client.force_login(open_classroom("Maya Rivera").classroom.teacher)
    for path in ("student", "waiting", "trouble/expired", "teacher", "link", "unlink", "callback"):
        assert client.get(f"/google/{path}/").status_code == client.post(f"/google/{path}/").status_code == 404
    assert not any("Google" in page.text for page in pages)


def test_the_issuer_is_google_unless_another_is_named():
    domains, providers = read(WHOLE)
    options = providers["openid_connect"]["APPS"][0]["settings"]
    assert (domains, options["auth_params"]["hd"]) == (["school.example"], "school.example")
    assert options["server_url"] == "https://accounts.google.com"


@pytest.mark.parametrize(
    ("variables", "url", "said"),
    [
        ({"CLIENT_ID": "id"}, URL, "needs TOUTILIX_GOOGLE_SECRET and TOUTILIX_GOOGLE_DOMAINS"),
        ({"ISSUER": "https://id.school.example"}, URL, "needs TOUTILIX_GOOGLE_CLIENT_ID"),
        (WHOLE | {"DOMAINS": "@school.example"}, URL, "DOMAINS must look like"),
        (WHOLE | {"DOMAINS": "*.school.example"}, URL, "DOMAINS must look like"),
        (WHOLE | {"DOMAINS": "school.example,"}, URL, "DOMAINS must look like"),
        (WHOLE | {"ISSUER": "http://localhost.school.example"}, URL, "ISSUER must start with https"),
        (WHOLE, "", "needs TOUTILIX_URL"),
    ],
)
def test_a_half_made_setting_is_named(variables, url, said):
    with pytest.raises(ImproperlyConfigured, match=said):
        read(variables, url)


def test_google_is_asked_for_little_only_after_a_press_and_must_offer_a_choice(google, client):
    assert "Or sign in with Google" in client.get("/").text
    assert (client.get("/google/student/").status_code, google.asked) == (405, [])
    page = client.post("/google/student/?auth_params=prompt%3Dnone&scope=profile&process=teacher")
    asked = parse_qs(urlsplit(page.context["url"]).query)
    assert (sorted(asked["scope"][0].split()), asked["prompt"]) == (["email", "openid"], ["select_account"])
    assert (asked["redirect_uri"], asked["code_challenge_method"]) == (["http://testserver/google/callback/"], ["S256"])


@pytest.mark.parametrize("path", [DISCOVERY, TOKEN])
@pytest.mark.parametrize(
    "fault", [("Down", 503), "<h1>A web filter</h1>", {}, [], {"access_token": "a", "id_token": "b"}]
)
def test_a_failing_provider_gives_a_calm_page(google, client, caplog, path, fault):
    back = way_back(client.post("/google/student/"), "maya")
    google.faults[path] = lambda: fault
    assert "You can still get in with your class code" in client.get(back, follow=True).text
    assert "Google sign-in failed" in caplog.text


def test_a_silent_provider_is_not_waited_for(google, client, settings):
    settings.SOCIALACCOUNT_REQUESTS_TIMEOUT = 0.05
    over = threading.Event()
    google.faults[DISCOVERY] = lambda: over.wait(30) and None
    assert ended_at(client.post("/google/student/", follow=True)) == "/google/trouble/unavailable/"
    assert "Your password still works" in client.post("/google/teacher/", follow=True).text
    over.set()


def test_one_address_cannot_flood_google(google):
    leaving._trips_from("192.0.2.7")._left = -leaving.TRIPS_AT_ONCE  # overdrawn, so that a slow test earns none back
    assert Client(REMOTE_ADDR="192.0.2.7").post("/google/student/").url == "/google/trouble/unavailable/"
    assert google.asked == []
