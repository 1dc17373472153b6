"""All that a data folder shows of some classrooms. It is read by another process, which has that folder's settings."""

import csv
import json
import re
from datetime import timedelta
from io import StringIO
from unittest.mock import patch

from django.conf import settings
from django.test import Client
from django.urls import reverse

from classrooms.models import Classroom, ClassSession, Correction, Note, SessionTable, SignIn
from classrooms.signin import cards
from games.live import log
from games.rules.engine import replay
from games.rules.registry import GAMES
from tests.support.processes import run
from tests.support.servers import ROOT

CLASS_PAGES = ("progress", "class_sessions", "class_words", "log", "family_pages")
CSRF_TOKEN = re.compile(r"\b(?![0-9a-f]{64})[A-Za-z0-9]{64}\b")  # but not a story's digest


def toutilix(place, *arguments):
    """`place` is the environment that names a data folder and a database. Returns what the command prints."""
    done = run("toutilix", *map(str, arguments), **{"PYTHONPATH": ROOT, **place})
    assert done.returncode == 0, done.stderr
    return done.stdout


def call(place, function, *arguments):
    """Calls a function of these tests there. Its arguments and its result are JSON."""
    module = function.__module__
    code = f"import json, {module}; print(json.dumps({module}.{function.__name__}(*{arguments!r})))"
    return json.loads(toutilix(place, "shell", "--no-imports", "--command", code).splitlines()[-1])


def read(classroom_ids):
    """`facts` hold no wording of ours, so that a later release can be compared with them. `pages` are whole."""
    settings.MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")  # it would compress every static file
    facts, pages = {}, {}
    # Pages offer this week's dates, so two readings agree only if both are on one day.
    next_day = ClassSession.objects.filter(classroom__in=classroom_ids).latest("opened_at").opened_at + timedelta(1)
    with patch("django.utils.timezone.now", return_value=next_day):
        for classroom in Classroom.objects.filter(pk__in=classroom_ids):
            client = Client(headers={"Host": "localhost"})
            client.force_login(classroom.teacher)
            for path in _paths(classroom):
                page = client.get(path)
                assert page.status_code == 200, path
                pages[path] = CSRF_TOKEN.sub("", page.text).replace(settings.STATIC_VERSION, "")
            facts[str(classroom.pk)] = _facts(classroom, pages)
    return {"facts": facts, "pages": pages}


def logs(classroom_id):
    """By table: what its log replays to."""
    replayed = {}
    for table in SessionTable.objects.filter(session__classroom=classroom_id).select_related("table"):
        entries = log.read(game := GAMES[table.table.game], table.pk)
        assert [entry.seq for entry in entries] == list(range(1, len(entries) + 1))
        assert table.projected_seq <= len(entries)
        state = replay(game, entries)
        replayed[str(table.pk)] = {"game": game.slug, "rows": state.seq, "deal": state.deal, "phase": state.phase}
    return replayed


def _paths(classroom):
    yield from (reverse(name, args=[classroom.pk]) for name in CLASS_PAGES)
    yield from (_export(classroom, subject) for subject in ("measures", "sessions", "log"))
    for student in classroom.students.order_by("pk")[:1]:
        yield from (reverse(name, args=[student.pk]) for name in ("student_progress", "student_vocabulary"))
    for session in classroom.sessions.all():
        yield from (reverse(name, args=[session.pk]) for name in ("session_report", "session_records"))


def _export(classroom, subject):
    return reverse("export_file", args=[classroom.pk, subject, "csv"])


def _facts(classroom, pages):
    sessions = classroom.sessions.order_by("pk")
    sign_ins = SignIn.objects.filter(student__classroom=classroom).order_by("pk")
    _, *measures = csv.reader(StringIO(pages[_export(classroom, "measures")]))
    facts = {
        "teacher": classroom.teacher.email,
        "colleagues": list(classroom.colleagues.values_list("teacher__email", "role")),
        "students": list(classroom.students.order_by("pk").values_list("pk", "first_name", "last_name")),
        "cards": [(sign_in.secret, cards.token_of(sign_in)) for sign_in in sign_ins],
        "sessions": list(sessions.values_list("game", "ending", "opened_at")),
        "notes": list(Note.objects.filter(classroom=classroom).values_list("student", "text", "written_at")),
        "corrections": list(
            Correction.objects.filter(table__session__in=sessions).order_by("pk").values_list("seq", "ruling")
        ),
        "figures": {row[0]: [cell for cell in row if re.fullmatch(r"[\d.]+%?", cell)] for row in measures},
        "typed": [json.loads(pages[reverse("session_records", args=[session.pk])]) for session in sessions],
        "logs": logs(classroom.pk),
    }
    return json.loads(json.dumps(facts, default=str))
