"""A real OpenID Connect provider on loopback, with accounts whose claims are shaped like Google's."""

import threading
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import flask
import oidc_provider_mock
import requests
from jinja2 import ChoiceLoader, DictLoader
from werkzeug.serving import make_server

from classrooms.simulation.pages import TeacherBrowser
from tests.support.servers import PASSWORD, new_server, own_storage

STAFF, STUDENTS = "school.example", "students.school.example"
MAYA, SAM, TEACHER = f"maya.r@{STUDENTS}", f"sam.o@{STUDENTS}", f"teacher@{STAFF}"
ACCOUNTS = {
    "maya": {"email": MAYA.title(), "hd": STUDENTS},
    "sam": {"email": SAM, "hd": STUDENTS},
    "teacher": {"email": TEACHER, "hd": STAFF},
    "successor": {"email": TEACHER, "hd": STAFF},  # who was given a leaver's address
    "personal": {"email": MAYA},
    "personal-teacher": {"email": TEACHER},
    "unverified": {"email": MAYA, "hd": STUDENTS, "email_verified": False},
    "other-school": {"email": MAYA, "hd": f"not{STAFF}"},
    "other-address": {"email": "maya.r@elsewhere.example", "hd": STUDENTS},
}
# In place of the provider's own frame, which loads a style sheet from another site.
FRAME = '<!doctype html><link rel="icon" href="data:,">{% block content %}{% endblock %}'


@contextmanager
def running_provider():
    """`asked` lists the paths that it was asked for. `faults` maps a path to a function that answers in its place."""
    users = [
        oidc_provider_mock.User(sub=sub, claims={"email_verified": True, "locker": "Planted", **claims})
        for sub, claims in ACCOUNTS.items()
    ]
    app = oidc_provider_mock.app(user_claims=users)
    app.jinja_loader = ChoiceLoader([DictLoader({"_base.html": FRAME}), app.jinja_loader])
    server = make_server("127.0.0.1", 0, app, threaded=True)  # to a browser, another site than localhost
    provider = SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}", asked=[], faults={})
    provider.environment = {
        "TOUTILIX_GOOGLE_CLIENT_ID": "made-up-id",
        "TOUTILIX_GOOGLE_SECRET": "made-up-secret",
        "TOUTILIX_GOOGLE_DOMAINS": f"{STAFF},{STUDENTS}",
        "TOUTILIX_GOOGLE_ISSUER": provider.url,
    }

    @app.before_request
    def misbehave():
        provider.asked.append(flask.request.path)
        return provider.faults.get(flask.request.path, lambda: None)()

    threading.Thread(target=server.serve_forever, args=[0.02]).start()
    try:
        yield provider
    finally:
        server.shutdown()


@contextmanager
def google_server(data, provider):
    """A real server that is set up by its environment, with the teacher signed up."""
    with own_storage() as storage, new_server(data, storage | provider.environment) as server:
        server.teacher = TeacherBrowser(server.url)
        server.teacher.sign_up(server.invitation, TEACHER, PASSWORD)
        yield server


def way_back(leaving, account):
    """Chooses an account at the provider, or with None cancels. Returns where the browser is sent."""
    url, choice = leaving.context["url"], {"sub": account} if account else {"action": "deny"}
    back = requests.post(url, choice, allow_redirects=False, timeout=10).headers["Location"]
    # This provider leaves the state out of a refusal, although OAuth requires it there too.
    return back if account else f"{back}&state={parse_qs(urlsplit(url).query)['state'][0]}"


def through_google(client, account, button="/google/student/", **fields):
    return client.get(way_back(client.post(button, fields), account), follow=True)


def ended_at(page):
    return page.request["PATH_INFO"]
