"""A Celery worker and beat in one process, which lives only as long as the server that started it."""

import os
import sys
from threading import Thread

import django
from celery.beat import Service

from toutilix_edu.celery import app
from toutilix_edu.embedded.broker import poll_briskly


def main() -> None:
    Thread(target=_exit_with_server, daemon=True).start()
    django.setup()
    poll_briskly()
    beat = Service(app, scheduler_cls=app.conf.beat_scheduler)  # left to itself, it writes to the current folder
    Thread(target=beat.start, name="beat", daemon=True).start()
    quietly = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.start(["--quiet", "worker", "--pool=solo", *quietly])


def _exit_with_server() -> None:
    """The server's end of the pipe closes however it dies. An interrupted task is redone by the sweep."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    main()
