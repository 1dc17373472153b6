"""What every response of a real server says to the browser, whichever part of the server gave it."""

import re

import httpx
from django.conf import settings

from classrooms.simulation.pages import StudentBrowser, TeacherBrowser
from tests.support.polling import Poller
from tests.support.servers import EMAIL, PASSWORD
from tests.support.sockets import Lesson

STRICT = {"default-src 'self'", "base-uri 'none'", "form-action 'self'", "frame-ancestors 'none'", "object-src 'none'"}


def test_every_kind_of_response_is_strict_and_only_static_files_are_kept(server, subtests):
    http, room = server.teacher.http, server.teacher.create_classroom("Room 12", ["Maya Rivera"])
    page = http.get(f"/classrooms/{room}/students/")
    responses = {
        "page": (200, page),
        "download": (200, http.get(f"/classrooms/{room}/progress/export/log.csv")),
        "redirect": (301, http.get("/classrooms", follow_redirects=False)),
        "unknown host": (400, http.get("/", headers={"Host": "elsewhere.example"})),
        "forged form": (403, http.post("/classrooms/")),
        "missing": (404, http.get("/nothing/")),
        "too large": (413, httpx.post(server.url, content=bytes(settings.FILE_UPLOAD_MAX_MEMORY_SIZE + 1))),
        "poll": (200, Poller(server.teacher, "/sockets/check/").post()),
        "refused poll": (405, http.get("/sockets/check/")),
        "static": (200, http.get(re.search(r'/static/[^"]+\.svg', page.text)[0])),
    }
    for kind, (status, response) in responses.items():
        with subtests.test(kind):
            headers = response.headers
            assert response.status_code == status
            assert set(headers["Content-Security-Policy"].split("; ")) == STRICT
            assert (headers["Referrer-Policy"], headers["X-Content-Type-Options"]) == ("same-origin", "nosniff")
            assert ("no-store" in headers["Cache-Control"]) == (kind != "static")


def test_no_script_can_read_a_cookie_and_no_other_site_can_post_with_one(server):
    teacher, child, given = TeacherBrowser(server.url), StudentBrowser(server.url), []
    for browser in (teacher, child):
        browser.http.event_hooks["response"] = [lambda answer: given.extend(answer.headers.get_list("Set-Cookie"))]
    teacher.sign_in(EMAIL, PASSWORD)
    with Lesson(server) as lesson:
        child.names(lesson.session.code)
        child.submit("/language/", language="es")
        child.join(lesson.session.code, lesson.roster[0])
    cookies = [cookie for cookie in given if "Max-Age=0" not in cookie]
    names = {cookie.partition("=")[0] for cookie in cookies}
    assert names >= {"sessionid", "csrftoken", "django_language", "toutilix_student"}
    assert [cookie for cookie in cookies if not re.search("HttpOnly.*SameSite=(Lax|Strict)", cookie)] == []
