"""Keeps the worker running while the server does."""

import logging
import os
import subprocess
import sys
import time
from threading import Thread

logger = logging.getLogger(__name__)

RESTART_SECONDS = 2


def keep_worker_running() -> None:
    Thread(target=_supervise, name="worker supervisor", daemon=True).start()


def _supervise() -> None:
    command = [sys.executable, "-P", "-m", "toutilix_edu.embedded.worker"]
    # Celery warns about root because of pickled tasks; ours are JSON.
    environment = {**os.environ, "PYTHONWARNINGS": "ignore:::celery.platforms"}
    while True:
        # Its own session keeps Ctrl-C from reaching it: it ends when its standard input closes.
        with subprocess.Popen(command, stdin=subprocess.PIPE, env=environment, start_new_session=True) as worker:
            logger.warning("The Celery worker stopped with status %d; starting it again", worker.wait())
        time.sleep(RESTART_SECONDS)
