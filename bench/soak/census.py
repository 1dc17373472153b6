"""What a process holds, and whether that has grown."""

import signal
import time
from pathlib import Path

import psutil

Census = dict[str, float]

GLANCES, SECONDS_BETWEEN_GLANCES = 4, 0.3
PATIENCE = 30
# Pools fill as late as chance has it: a kept page thread brings a database connection, with three files and a cache.
# An hour has 33 pairs of lessons and thousands of visits, so a leak of one in each is far past these.
ALLOWED_GROWTH = {"rss_mb": 20, "tasks": 0, "threads": 3, "files": 9, "database_connections": 3}


def take(process: psutil.Process, data: Path) -> Census:
    """The least of a few glances, so that a passing sweep is not counted."""
    glances = []
    for _ in range(GLANCES):
        time.sleep(SECONDS_BETWEEN_GLANCES)
        glances.append(_glance(process, data))
    return {name: min(glance[name] for glance in glances) for name in ALLOWED_GROWTH}


def _glance(process: psutil.Process, data: Path) -> Census:
    return {
        "rss_mb": process.memory_info().rss / 1e6,
        "tasks": _tasks(process, data),
        "threads": process.num_threads(),
        "files": process.num_fds(),
        "database_connections": sum(file.path.endswith(".sqlite3") for file in process.open_files()),
    }


def _tasks(process: psutil.Process, data: Path) -> int:
    answer = data / f"tasks.{process.pid}"
    answer.unlink(missing_ok=True)
    process.send_signal(signal.SIGUSR2)
    give_up_at = time.monotonic() + PATIENCE
    while not answer.exists():
        if time.monotonic() > give_up_at:
            raise RuntimeError(f"Process {process.pid} did not count its tasks")
        time.sleep(0.05)
    return int(answer.read_text())
