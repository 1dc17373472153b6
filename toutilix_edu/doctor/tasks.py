"""Redis, and whether a worker and beat are alive."""

import time
from collections.abc import Iterator

from django.conf import settings
from filelock import FileLock, Timeout
from redis import AuthenticationError, RedisError

from toutilix_edu import signs_of_life
from toutilix_edu.doctor.findings import Finding, failed, ok, skipped
from toutilix_edu.logs.errors import kind_of

LONGEST_SILENCE = 30  # seconds, which is three sweeps
RESTART = "Restart `toutilix serve`, and read its log."


def check_redis() -> Iterator[Finding]:
    if not settings.REDIS_URL:
        yield ok("Not used. The embedded broker stands in for it.")
        return
    try:
        signs_of_life.redis().set("doctor.alive", 1, xx=True)  # refused as any write would be, but it stores nothing
    except AuthenticationError:
        yield failed("It refuses the user or the password.", "Correct them in REDIS_URL.")
    except RedisError as error:
        yield failed(
            f"It cannot be reached or written to: {kind_of(error)}.",
            "Start Redis, or check REDIS_URL. It must be the primary, with memory to spare.",
        )
    else:
        yield ok("It answers and can be written to.")


def check_worker(seconds: float) -> Iterator[Finding]:
    """Beat is judged last, by when one that started with the worker has had time to show itself."""
    if not settings.REDIS_URL and not _server_is_running():
        yield failed(f"No server is running on {settings.DATA_FOLDER}, so no worker is.", "Run `toutilix serve`.")
        return
    try:
        answered = _answers(seconds)
        beat = signs_of_life.last_seen("beat")
    except RedisError:
        yield skipped("It cannot be asked without Redis.")
        return
    if answered:
        yield ok("A worker ran a test task.")
    else:
        fix = (
            f"Start one: `celery --app=toutilix_edu worker`. {_in_compose('worker')}" if settings.REDIS_URL else RESTART
        )
        yield failed(f"No worker ran a test task within {seconds:g} s.", f"{fix} If it is only busy, try --wait=60.")
    yield judge_beat(beat)


def _server_is_running() -> bool:
    lock = settings.DATA_FOLDER / "server.lock"
    try:
        if lock.exists():
            with FileLock(lock, blocking=False):
                pass
    except Timeout:
        return True
    return False


def _answers(seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    before = signs_of_life.last_seen("worker")
    signs_of_life.answer.apply_async(retry=False)
    while signs_of_life.last_seen("worker") == before:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def judge_beat(seen: float | None) -> Finding:
    fix = f"Start one: `celery --app=toutilix_edu beat`. {_in_compose('beat')}" if settings.REDIS_URL else RESTART
    if seen is None:
        return failed("Beat, which starts the timed tasks such as retention, has never run.", fix)
    age = max(0, time.time() - seen)
    if age > LONGEST_SILENCE:
        return failed(f"Beat, which starts the timed tasks such as retention, has been silent for {age:,.0f} s.", fix)
    return ok(f"Beat was alive {age:.0f} s ago.")


def _in_compose(service: str) -> str:
    return f"With Docker: `docker compose restart {service}`."
