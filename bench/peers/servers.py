"""The processes of one peer's run."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from bench.ports import reserved_port

START_SECONDS = 30


def program(name: str) -> str:
    """Debian keeps PostgreSQL's server programs off the PATH."""
    folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return found
    raise SystemExit(f"The peers need {name}. Install Node 20 with npm, PostgreSQL and Redis.")


class Servers(ExitStack):
    """Leaving the block stops every process and removes the temporary folder."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="toutilix-peer-")))
        self.environment = dict(environment)
        self.port = self.free_port()
        self.pids: list[int] = []
        self.database = ""  # the connection string, for a peer that stores its moves

    def free_port(self) -> int:
        return self.enter_context(reserved_port())

    def spawn(self, command: Sequence[object], stop: int = signal.SIGKILL, **options: Any) -> subprocess.Popen[str]:
        process = subprocess.Popen([*map(str, command)], cwd=self.folder, env=self.environment, text=True, **options)
        self.callback(process.wait)
        self.callback(process.send_signal, stop)
        return process

    def start(self, port: int, command: Sequence[object], **options: Any) -> None:
        log = self.folder / f"{port}.log"
        with log.open("w") as output:
            process = self.spawn(command, stdout=output, stderr=output, **options)
        self.pids.append(process.pid)
        deadline = time.monotonic() + START_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    return
            time.sleep(0.05)
        raise RuntimeError(f"{command[0]} did not start:\n{log.read_text()}")

    def start_redis(self) -> None:
        port = self.free_port()
        self.environment["PEER_REDIS_PORT"] = str(port)
        self.start(port, [program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""])

    def start_postgres(self) -> None:
        """A new cluster with the default, durable settings."""
        port, data = self.free_port(), self.folder / "postgres"
        self.environment["PEER_POSTGRES_PORT"] = str(port)
        self.database = f"host=127.0.0.1 port={port} user=postgres"
        user = "postgres" if os.getuid() == 0 else None  # PostgreSQL refuses to run as root
        data.mkdir()
        if user:
            self.folder.chmod(0o711)
            shutil.chown(data, user)
        initdb = [program("initdb"), "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, cwd=data, user=user, stdout=subprocess.DEVNULL, check=True)
        server = [program("postgres"), "-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""]
        self.start(port, server, user=user, stop=signal.SIGQUIT)
