"""Lessons and breaks take turns. At the end of each break, the server should be as it was at the end of the last."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bench import ROOT
from bench.figures import Figure, report, say
from bench.soak import census
from bench.soak.census import ALLOWED_GROWTH, Census
from bench.soak.school import School
from bench.usage import cpu_seconds
from classrooms.simulation.pages import TeacherBrowser
from classrooms.simulation.server import Server

BREAK_SECONDS = 23  # idle lines and empty rooms go after 20


def run(quick: bool) -> list[Figure]:
    periods, lessons, seconds = (2, 1, 6) if quick else (11, 3, 98)
    with (
        TemporaryDirectory(prefix="toutilix-bench-") as data,
        Server(Path(data), "bench.soak.settings", {"PYTHONPATH": str(ROOT)}) as server,
    ):
        teacher, web = TeacherBrowser(server.url), psutil.Process(server.process.pid)
        teacher.sign_up(server.invitation, "teacher@school.example", "a made-up password")
        [worker], school = web.children(), School(teacher)
        began, cpu = time.monotonic(), cpu_seconds(web.pid)
        history: list[dict[str, Census]] = []
        for _ in range(periods):
            for _ in range(lessons):
                asyncio.run(school.have_lessons(seconds))
            time.sleep(BREAK_SECONDS)
            history.append({"web": census.take(web, Path(data)), "worker": census.take(worker, Path(data))})
            say(f"{(time.monotonic() - began) / 60:.1f} min: {_in_words(history[-1])}")
        elapsed = time.monotonic() - began
        load = [
            Figure("soak_minutes", elapsed / 60, "how long it ran"),
            Figure("soak_cores", (cpu_seconds(web.pid) - cpu) / elapsed, "the server's load, Celery included"),
            *(Figure(f"soak_{name}", count, "came and went") for name, count in school.done.items()),
        ]
    return _judge(load, early=history[(periods - 1) // 3], last=history[-1])


def _in_words(processes: dict[str, Census]) -> str:
    return "; ".join(
        f"{process} " + " ".join(f"{name}={value:.0f}" for name, value in held.items())
        for process, held in processes.items()
    )


def _judge(load: list[Figure], early: dict[str, Census], last: dict[str, Census]) -> list[Figure]:
    figures, grown = list(load), []
    for process, held in last.items():
        for name, allowed in ALLOWED_GROWTH.items():
            growth = held[name] - early[process][name]
            figures.append(Figure(f"{process}_{name}_growth", growth, f"to {held[name]:.0f}; flat is up to {allowed}"))
            if growth > allowed:
                grown.append(f"{process}_{name}")
    figures.append(Figure("soak_flat", not grown, "1 if nothing grew"))
    if grown:
        report(figures)
        raise SystemExit(f"Not flat: {', '.join(grown)}")
    return figures
