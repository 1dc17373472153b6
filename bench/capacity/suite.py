import gc
import resource
from pathlib import Path
from statistics import median, quantiles
from time import monotonic
from typing import NamedTuple

import psutil
import uvloop
from django.core.management import call_command

from bench.capacity import SETTINGS
from bench.capacity.district import CLASS_SIZE, open_lessons
from bench.capacity.load import Load, Reading
from bench.capacity.outcome import Outcome, read_outcome
from bench.capacity.pace import SECONDS_A_MOVE
from bench.figures import Figure, say
from classrooms.simulation.server import Server


class Size(NamedTuple):
    classes: int
    warm_up: int
    seconds: int


FULL = Size(classes=360, warm_up=35, seconds=75)
QUICK = Size(classes=36, warm_up=15, seconds=45)


def measure(data: Path, size: Size) -> list[Figure]:
    """Django is set up on the data folder."""
    say(f"Seating {size.classes} classes of {CLASS_SIZE}")
    call_command("migrate", verbosity=0)
    lessons = open_lessons(size.classes)
    with Server(data, SETTINGS) as server:
        # Only now, so that the server has to raise its own limit.
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 2 * size.classes * CLASS_SIZE + 1024), most_files))
        gc.disable()  # this process's pauses would count as the server's
        load = Load(server, lessons)
        before, after = uvloop.run(load.run(size.warm_up, size.seconds))
        stopped, rss = monotonic(), psutil.Process(server.process.pid).memory_info().rss
    return _figures(load, read_outcome(load.children, before.at, after.at, stopped), before, after, rss)


def _figures(load: Load, outcome: Outcome, before: Reading, after: Reading, rss: int) -> list[Figure]:
    seconds = after.at - before.at
    rate = outcome.accepted / seconds
    web, everything = after.web_cpu - before.web_cpu, after.all_cpu - before.all_cpu
    refused = sum(before.at <= at < after.at for child in load.children for at in child.refused)
    return [
        Figure("students", min(outcome.playing, int(rate * SECONDS_A_MOVE)), "connected and playing, at full pace"),
        Figure("p99_ms", 1000 * quantiles(outcome.seconds, n=100)[-1], "from a move until all it changes have seen it"),
        Figure("web_rss_mb", rss / 1e6, "the web process's resident memory, at the end"),
        Figure("median_ms", 1000 * median(outcome.seconds), "the median move"),
        Figure("worst_ms", 1000 * max(outcome.seconds), "the slowest"),
        Figure("connected", sum(child.closed_at > after.at for child in load.children), "students never cut off"),
        Figure("consoles", sum(each.closed_at > after.at for each in load.consoles), "consoles never cut off"),
        Figure("moves_a_second", rate, "accepted"),
        Figure("refusals_a_second", refused / seconds, "such as a lost race for the floor"),
        Figure("console_snapshots_a_second", (after.console_snapshots - before.console_snapshots) / seconds, "in all"),
        Figure("web_cores", web / seconds, "CPU of the web process"),
        Figure("celery_cores", (everything - web) / seconds, "of the Celery worker"),
        Figure("client_cores", (after.client_cpu - before.client_cpu) / seconds, "of the load client"),
        Figure("client_lag_p99_ms", 1000 * quantiles(load.lags, n=100)[-1], "how late the client ran; part of p99_ms"),
    ]
