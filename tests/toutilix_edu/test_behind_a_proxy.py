"""What a proxy asks of the site, and tells it. test_compose.py has the proxy itself."""

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from toutilix_edu import public_url


@pytest.mark.parametrize("path", ["/health/", "/ready/"])
def test_a_running_server_says_so_to_anyone_and_sets_no_cookie(server, path):
    answer = httpx.get(server.url + path)
    assert (answer.status_code, answer.json(), list(answer.cookies)) == (200, {"status": "ok"}, [])
    assert "no-store" in answer.headers["Cache-Control"]


@pytest.mark.django_db
def test_a_process_whose_database_fails_is_healthy_but_not_ready(client):
    with connection.execute_wrapper(lambda execute, sql, *rest: execute("SELECT 1 FROM nowhere", *rest)):
        assert (client.get("/health/").status_code, client.get("/ready/").status_code) == (200, 503)


def test_without_a_proxy_nobody_is_believed_about_https(server):
    page = server.teacher.http.get("/classrooms/", headers={"X-Forwarded-Proto": "https"})
    form = {"code": "", "csrfmiddlewaretoken": server.teacher.http.cookies["csrftoken"]}
    assert "Strict-Transport-Security" not in page.headers
    # Were it believed, the form's plain origin would be another site's.
    assert server.teacher.http.post("/", data=form, headers={"X-Forwarded-Proto": "https"}).status_code == 200


def test_the_sites_address_is_spelled_as_a_browser_spells_its_origin():
    assert public_url.checked("HTTPS://Toutilix.School.example/") == "https://toutilix.school.example"


@pytest.mark.parametrize(
    "url", ["school.example", "http://school.example", "https://school.example/games", "https://*"]
)
def test_an_address_that_cannot_work_is_refused(url):
    with pytest.raises(ImproperlyConfigured, match="TOUTILIX_URL must look like"):
        public_url.checked(url)


@pytest.mark.parametrize("address", ["*", "proxy", "10.0.0.1:443", "10.0.0.1/8"])
def test_a_proxy_must_be_named_by_its_address(address):
    with pytest.raises(ImproperlyConfigured, match="TOUTILIX_PROXIES must list"):
        public_url.proxies(["10.0.0.0/8", address])
