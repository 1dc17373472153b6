"""The worker and beat leave the time where `toutilix doctor` can read it: in Redis, or else in the data folder."""

import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from celery import shared_task
from celery.signals import after_task_publish, beat_init
from django.conf import settings

if TYPE_CHECKING:
    from redis import Redis

Process = Literal["worker", "beat"]


@shared_task
def answer() -> None:
    """A task, because Celery's own ping needs Redis, and is answered even by a worker whose pool is stuck."""
    _leave("worker")


@beat_init.connect
@after_task_publish.connect(sender="classrooms.analytics.tasks.sweep")
def _note_beat(**details: Any) -> None:
    """When it starts, and whenever it sends the sweep, which nothing else does."""
    _leave("beat")


def last_seen(process: Process) -> float | None:
    if settings.REDIS_URL:
        left = redis().get(f"{process}.alive")
        return float(left) if left else None
    with suppress(FileNotFoundError):
        return _file(process).stat().st_mtime
    return None


@cache
def redis() -> "Redis":
    from redis import Redis  # a tenth of a second, which the embedded server's commands need not spend

    return Redis.from_url(settings.REDIS_URL, socket_timeout=3, socket_connect_timeout=3)


def _leave(process: Process) -> None:
    if settings.REDIS_URL:
        redis().set(f"{process}.alive", time.time())
    else:
        _file(process).touch()


def _file(process: Process) -> Path:
    return Path(settings.DATA_FOLDER, f"{process}.alive")
