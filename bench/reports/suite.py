"""Times every report on two real servers in turn: one with a year of 40 classrooms, and one with 4."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from django.core.management import call_command
from django.db import connection

from bench import ROOT
from bench.figures import Figure, say
from bench.reports import school
from bench.reports.cloning import Cloner
from bench.reports.hands import seconds_to_report
from bench.reports.pages import Visit, visits
from classrooms.hosting import sessions
from classrooms.hosting.changes import open_sessions
from classrooms.models import Classroom, ClassSession, Colleague, Tally
from classrooms.simulation.pages import TeacherBrowser
from classrooms.simulation.server import Server

FEW, MANY = 4, 40
EXPORTS_TIMED = 2
SMALL_TURNS = 12  # enough for a median

Times = defaultdict[str, list[float]]


def measure(many: Path, few: Path, quick: bool) -> list[Figure]:
    """Django is set up on the data folder `many`."""
    _build(few, lessons=6 if quick else school.SESSIONS)
    original, *clones = Classroom.objects.order_by("pk")
    with _server(many) as server:
        with _server(few) as small_server:
            pages = _time_pages(server, small_server, original, clones[:3] if quick else clones)
        say("Playing a hand at each table")
        delays = seconds_to_report(_signed_in(server, school.OWNER), clones[-1].pk)
        say("Rebuilding one classroom")
        rebuild = _time_rebuild(server, original)
        upkeep = list(_time_upkeep(server, many, clones[0]))
    return [
        *pages[:1],
        Figure(
            "hand_to_report_s", max(delays), f"from the last move to the session's page; worst of {len(delays)} hands"
        ),
        *pages[1:],
        Figure("hand_to_report_median_s", median(delays), "the median of those hands"),
        Figure("rebuild_classroom_s", rebuild, "`toutilix rebuild_analytics` for one classroom, with its start-up"),
        *upkeep,
    ]


def _build(few: Path, lessons: int) -> None:
    say(f"Playing {lessons} sessions of {school.STUDENTS} students")
    call_command("migrate", verbosity=0)
    school.play_year(sessions=lessons)
    say(f"Cloning {MANY} classrooms")
    cloner = Cloner()
    cloner.grow_to(FEW)
    with closing(sqlite3.connect(few / "toutilix.sqlite3")) as copy:
        connection.connection.backup(copy)
    coached = list(Colleague.objects.values_list("pk", flat=True))
    cloner.grow_to(MANY)
    Colleague.objects.exclude(pk__in=coached).delete()  # so that the coach's page is the same page on both servers


def _time_rebuild(server: Server, classroom: Classroom) -> float:
    tallies = Tally.objects.filter(session__classroom=classroom).values_list("seat", "session", "counts")
    before, began = set(tallies.all()), perf_counter()
    server.manage("rebuild_analytics", f"--classroom={classroom.pk}")
    seconds = perf_counter() - began
    if set(tallies.all()) != before:
        raise RuntimeError("The rebuild changed the figures")
    return seconds


def _time_upkeep(server: Server, data: Path, classroom: Classroom) -> Iterator[Figure]:
    for session in open_sessions():  # or the file would not be rewritten
        sessions.finish(session.pk, ClassSession.Ending.NOW)
    student = str(classroom.students.earliest("pk").pk)
    commands = {
        "backup": [],
        "export_student": [student, str(data / "student.zip")],
        "erase_student": [student, "--yes"],
        "erase_classroom": [str(classroom.pk), "--yes"],
        "finish_erasures": [],
    }
    for command, arguments in commands.items():
        say(f"Running {command}")
        began = perf_counter()
        server.manage(command, *arguments)
        yield Figure(f"{command}_s", perf_counter() - began, f"`toutilix {command}`, with its start-up")


def _server(data: Path) -> Server:
    return Server(data, "bench.settings", {"PYTHONPATH": str(ROOT)})


def _signed_in(server: Server, email: str) -> TeacherBrowser:
    browser = TeacherBrowser(server.url)
    browser.sign_in(email, school.PASSWORD)
    return browser


class _Reader:
    def __init__(self, server: Server) -> None:
        self._browsers = {email: _signed_in(server, email) for email in (school.OWNER, school.COACH)}
        self.times: Times = defaultdict(list)

    def read(self, visit: Visit) -> None:
        browser = self._browsers[school.COACH if visit.by_coach else school.OWNER]
        began = perf_counter()
        page = browser.submit(visit.path, **visit.form) if visit.form else browser.http.get(visit.path)
        self.times[visit.name].append(1000 * (perf_counter() - began))
        if page.status_code != 200 or bool(page.history) != bool(visit.form):
            raise RuntimeError(f"{visit.name} answered with {page.status_code} at {page.url.path}")


def _time_pages(server: Server, small_server: Server, original: Classroom, clones: list[Classroom]) -> list[Figure]:
    """Taking turns spreads any drift of the machine over both. Only the original is used to load the code."""
    many, few = _Reader(server), _Reader(small_server)
    listed = visits(original, 0)
    for reader in (many, few):
        for visit in listed:
            if not visit.is_export:
                reader.read(visit)
        reader.times.clear()
    say(f"Timing {len(listed)} pages in {len(clones)} classrooms")
    for turn, classroom in enumerate(clones):
        for visit, twin in zip(visits(classroom, turn), visits(clones[turn % (FEW - 1)], turn), strict=True):
            if not visit.is_export:
                many.read(visit)
                if turn < SMALL_TURNS:
                    few.read(twin)
            elif turn < EXPORTS_TIMED:
                many.read(visit)
    return _figures(many.times, few.times)


def _figures(many: Times, few: Times) -> list[Figure]:
    p95 = {name: quantiles(many[name], n=20, method="inclusive")[-1] for name in few}
    ratios = {name: median(many[name][:SMALL_TURNS]) / median(few[name]) for name in few}
    slowest, worst = max(p95, key=p95.__getitem__), max(ratios, key=ratios.__getitem__)
    return [
        Figure("page_p95_ms", p95[slowest], f"the slowest page: {slowest}"),
        Figure("tenfold_data_ratio", ratios[worst], f"{MANY} classrooms against {FEW}; the worst page: {worst}"),
        *(
            Figure(f"{name}_p95_ms", p95[name], f"median {median(many[name]):.0f}, ratio {ratios[name]:.2f}")
            for name in p95
        ),
        *(Figure(f"{name}_ms", median(many[name]), "a download") for name in many if name not in few),
    ]
