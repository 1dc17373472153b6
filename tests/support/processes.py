"""Runs the product's commands as someone at a terminal would, with the real settings."""

import os
import re
import signal
import subprocess
import sysconfig
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import psutil

SCRIPTS = sysconfig.get_path("scripts")
PATIENCE = 90
_NOT_INHERITED = re.compile("(DJANGO_|TOUTILIX_|MAKE).*|DATABASE_URL|REDIS_URL|PORT|LAN|MFLAGS|PYTHONPATH")


def environment(**variables):
    inherited = {name: value for name, value in os.environ.items() if not _NOT_INHERITED.fullmatch(name)}
    path = SCRIPTS + os.pathsep + os.environ["PATH"]
    return {**inherited, "PATH": path, **{name: str(value) for name, value in variables.items()}}


def run(*command, cwd=None, **variables):
    options = {"capture_output": True, "text": True, "timeout": PATIENCE, "stdin": subprocess.DEVNULL}
    return subprocess.run(command, cwd=cwd, env=environment(**variables), **options)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Job:
    def __init__(self, process, log):
        self.process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text()

    def wait_for(self, pattern):
        eventually(lambda: re.search(pattern, self.output) or self.process.poll() is not None)
        found = re.search(pattern, self.output)
        assert found, self.output
        return found[0]

    def url(self):
        self.wait_for("Ctrl-C")
        return self.wait_for(r"http://localhost:\d+")

    def invitation(self):
        return self.wait_for(r"https?://\S+/welcome/\S+(?=\n)")

    def family(self):
        return [self.process, *self.process.children(recursive=True)]

    def ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)


@contextmanager
def job(*command, cwd=None, **variables):
    """A command in a process group of its own, as a shell starts it."""
    with NamedTemporaryFile("a") as sink:
        streams = {"stdin": subprocess.DEVNULL, "stdout": sink, "stderr": sink}
        process = psutil.Popen(command, cwd=cwd, env=environment(**variables), start_new_session=True, **streams)
        try:
            yield Job(process, Path(sink.name))
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
