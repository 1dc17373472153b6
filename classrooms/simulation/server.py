"""Runs `toutilix serve` as a child process."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

STOP_SECONDS = 10


class Server:
    """It sees none of this process's data: only `data`, and whatever `environment` names."""

    def __init__(
        self, data: Path, settings: str, environment: Mapping[str, str] | None = None, options: Sequence[str] = ()
    ) -> None:
        ours = ("DATABASE_URL", "REDIS_URL", "TOUTILIX_")
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self._environment |= {"TOUTILIX_DATA": str(data), "DJANGO_SETTINGS_MODULE": settings, **(environment or {})}
        self._options = options
        self.port = 0
        self.invitation = ""  # the first teacher's link

    @property
    def url(self) -> str:
        return f"http://localhost:{self.port}"

    def start(self) -> Self:
        """Returns once it is listening. A restart keeps the port."""
        command = [sys.executable, "-m", "toutilix_edu", "serve", f"--port={self.port}", *self._options]
        self.process = subprocess.Popen(command, env=self._environment, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        for line in self.process.stdout:
            if address := re.search(r"http://localhost:(\d+)(/welcome/\S+)?", line):
                self.port = int(address[1])
                self.invitation = address[0] if address[2] else self.invitation
            if "Ctrl-C" in line:
                return self
        raise RuntimeError(f"The server stopped with status {self.process.wait()} before it was ready")

    def manage(self, *arguments: str) -> str:
        """Run another `toutilix` command on the same data, and return what it prints."""
        command = [sys.executable, "-m", "toutilix_edu", *arguments]
        return subprocess.run(command, env=self._environment, stdout=subprocess.PIPE, text=True, check=True).stdout

    def stop(self, how: signal.Signals = signal.SIGINT) -> None:
        with self.process:
            self.process.send_signal(how)
            try:
                self.process.wait(STOP_SECONDS)
            finally:
                self.process.kill()

    def __enter__(self) -> Self:
        try:
            return self.start()
        except KeyboardInterrupt:
            self.stop()
            raise

    def __exit__(self, *error: object) -> None:
        self.stop()
