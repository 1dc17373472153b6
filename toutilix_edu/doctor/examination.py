"""Runs every check at once, so that a service which hangs costs one wait and hides nothing else."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from threading import Thread

from toutilix_edu.doctor import configuration, database, disk, tasks
from toutilix_edu.doctor.findings import Finding, failed
from toutilix_edu.logs.errors import kind_of

Check = Callable[[], Iterator[Finding]]

GRACE_SECONDS = 4  # beyond the wait for the worker, so that each check's own time limit speaks first
NETWORK = "Check that the service runs, and that no firewall drops the traffic."


def examine(wait: float) -> Iterator[tuple[str, Finding]]:
    """Each finding with its subject, always in the same order."""
    subjects: dict[str, tuple[Check, str]] = {
        "Database": (database.check, f"Check DATABASE_URL and TOUTILIX_DATA. {NETWORK}"),
        "Redis": (tasks.check_redis, f"Check REDIS_URL. {NETWORK}"),
        "Worker": (partial(tasks.check_worker, wait), "Fix Redis or the disk first, then restart the server."),
        "Disk": (disk.check, "Check that the data folder's disk is mounted, and run this as the server's user."),
        "Backups": (disk.check_backups, "Let the server's user read `backups` in the data folder."),
        "Settings": (configuration.check, "Run `toutilix check --deploy` for more."),
        "Email": (configuration.check_email, f"Check EMAIL_URL. {NETWORK}"),
        "Google": (configuration.check_google, NETWORK),
    }
    deadline = time.monotonic() + wait + GRACE_SECONDS
    running = {subject: _Running(check, fix) for subject, (check, fix) in subjects.items()}
    for subject, check in running.items():
        for finding in check.findings_by(deadline):
            yield subject, finding


class _Running(Thread):
    """A daemon, since an executor's threads would keep the program from ending."""

    def __init__(self, check: Check, fix: str) -> None:
        super().__init__(daemon=True)
        self._check, self._fix = check, fix
        self._findings: list[Finding] = []
        self.start()

    def run(self) -> None:
        try:
            for finding in self._check():
                self._findings.append(finding)
        except Exception as error:  # its message might quote a secret
            self._findings.append(failed(f"The check could not be made: {kind_of(error)}.", self._fix))

    def findings_by(self, deadline: float) -> list[Finding]:
        self.join(max(0, deadline - time.monotonic()))
        return [*self._findings, failed("No answer came in time.", self._fix)] if self.is_alive() else self._findings
