"""Fills in the site's forms, as a teacher's or a student's browser does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import unescape
from typing import Any

import httpx
from websockets.asyncio.client import connect
from websockets.typing import Origin

from classrooms.signin.pictures import ROWS

_SECRETS: dict[tuple[str, int], tuple[str, list[str]]] = {}  # by server and student: the session's code, the pictures


class PageError(Exception):
    pass


@dataclass(frozen=True)
class OpenSession:
    id: int
    code: str


class Browser:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        secure = self.url.startswith("https")  # loading the certificates takes longer than signing in
        self.http = httpx.Client(
            base_url=self.url, headers={"Origin": self.url}, follow_redirects=True, timeout=30, verify=secure
        )

    def submit(self, path: str, **fields: Any) -> httpx.Response:
        if "csrftoken" not in self.http.cookies:
            page = self.http.get(path)
            if "csrftoken" not in self.http.cookies:
                raise PageError(f"Found no Toutilix Edu form at {page.url} (status {page.status_code})")
        return self.http.post(path, data={**fields, "csrfmiddlewaretoken": self.http.cookies["csrftoken"]})

    def socket(self, path: str) -> connect:
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = self.url.replace("http", "ws", 1) + path
        return connect(address, origin=Origin(self.url), additional_headers={"Cookie": cookies}, compression=None)


class TeacherBrowser(Browser):
    def sign_up(self, invitation: str, email: str, password: str) -> None:
        self.http.get(invitation)
        _expect(self.submit("/accounts/signup/", email=email, password1=password), r"/classrooms/", "sign up")

    def sign_in(self, email: str, password: str) -> None:
        page = self.submit("/accounts/login/", login=email, password=password)
        _expect(page, r"/classrooms/", "sign in with that email and password")

    def create_classroom(self, name: str, students: Sequence[str], **fields: Any) -> int:
        page = self.submit("/classrooms/", name=name, names="\n".join(students), confirm="", **fields)
        return int(_expect(page, r"/classrooms/(\d+)/", "create a classroom")[1])

    def open_session(self, classroom: int, game: str, **choices: Any) -> OpenSession:
        defaults = {"minutes": 20, "table_size": 4, "pace": 2, "order": "fair"}
        page = self.submit(f"/classrooms/{classroom}/", game=game, **defaults | choices)
        return _opened(page)

    def resume_kept(self, kept: OpenSession) -> OpenSession:
        return _opened(self.submit(f"/sessions/{kept.id}/resume/"))

    def console(self, session: OpenSession) -> connect:
        return self.socket(f"/sockets/console/{session.id}/")


class StudentBrowser(Browser):
    secret: Sequence[str] = ()

    def names(self, code: str) -> dict[str, int]:
        """The names on offer, with their students' ids."""
        buttons = re.findall(r'<button name="student" value="(\d+)"[^>]*>([^<]+)<', self.submit("/", code=code).text)
        return {unescape(name).strip(): int(student) for student, name in buttons}

    def join(self, code: str, student: int, secret: Sequence[str] = ()) -> None:
        """Learns the picture secret, or taps the one given. A student who is asked for it and has none asks for help.

        Like a child, the process remembers secrets for later sessions.
        """
        page = self.submit("/", code=code, student=student)
        first_code, learned = _SECRETS.get((self.url, student), (code, []))
        if offered := re.findall(r'data-secret="(\w+)"', page.text):
            _SECRETS[self.url, student] = code, offered
        self.secret = offered or secret or (learned if code != first_code else [])
        if 'name="step"' in page.text:
            answer = dict(zip(ROWS, self.secret, strict=True)) if self.secret else {"step": "ask"}
            page = self.submit("/", code=code, student=student, **answer)
        _expect(page, r"/play/", "join")

    def play(self, session: OpenSession) -> connect:
        return self.socket(f"/sockets/play/{session.id}/")


def _opened(page: httpx.Response) -> OpenSession:
    session = int(_expect(page, r"/sessions/(\d+)/", "open a session")[1])
    return OpenSession(session, re.findall(r'data-code="(\w+)"', page.text)[0])


def _expect(page: httpx.Response, path: str, action: str) -> re.Match[str]:
    arrived = re.fullmatch(path, page.url.path)
    if not (page.is_success and arrived):
        raise PageError(f"Could not {action}: got {page.status_code} at {page.url.path}")
    return arrived
