"""Keeps the worker running while the server does."""

import logging
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

logger = logging.getLogger(__name__)

RESTART_SECONDS = 2


@contextmanager
def supervised_worker() -> Iterator[None]:
    """The worker reads from a pipe that only this process can write to, and ends when the pipe closes."""
    lifeline, our_end = os.pipe()
    stopping = Event()
    supervisor = Thread(target=_supervise, args=[lifeline, stopping], name="worker supervisor", daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        os.close(our_end)
        supervisor.join()
        os.close(lifeline)


def _supervise(lifeline: int, stopping: Event) -> None:
    command = [sys.executable, "-P", "-m", "toutilix_edu.embedded.worker"]
    # Celery warns about root because of pickled tasks; ours are JSON.
    environment = {**os.environ, "PYTHONWARNINGS": "ignore:::celery.platforms"}
    environment["CELERY_SKIP_CHECKS"] = "1"  # the server has just run them, and they would load every view
    while not stopping.is_set():
        # Its own session keeps Ctrl-C from reaching it.
        status = subprocess.call(command, stdin=lifeline, env=environment, start_new_session=True)
        if not stopping.is_set():
            logger.warning("The Celery worker stopped with status %d; starting it again", status)
            stopping.wait(RESTART_SECONDS)
