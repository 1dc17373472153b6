"""The embedded server's real settings, with shorter waits in the games and a way to ask for a count of its tasks."""

import asyncio
import os
import signal
from contextlib import suppress

from games.rules.terms import Timings
from toutilix_edu.settings import *  # noqa: F403
from toutilix_edu.settings import DATA_FOLDER

TIMINGS = Timings(fair_wait=200, put_back_wait=200, objection_wait=200, read=500, verdict=200, away=10_000)


def _count_tasks(*_: object) -> None:
    """Nothing outside a process can see them."""
    tasks = 0
    with suppress(RuntimeError):  # no event loop
        tasks = len(asyncio.all_tasks())
    (draft := DATA_FOLDER / "tasks.draft").write_text(str(tasks))
    draft.rename(DATA_FOLDER / f"tasks.{os.getpid()}")


signal.signal(signal.SIGUSR2, _count_tasks)
