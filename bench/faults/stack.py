"""The processes of either stack, each of which can be started again."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import httpx
import psutil
import psycopg
import redis

from bench import ROOT
from bench.peers.servers import Servers

START_SECONDS = 120
_TOUTILIX = [sys.executable, "-m", "toutilix_edu"]
_CELERY = [sys.executable, "-m", "celery", "--app=toutilix_edu"]


@dataclass
class Service:
    launch: Callable[[], subprocess.Popen[str]]
    log: Path
    probe: Callable[[], object] = lambda: None  # raises until the service answers
    process: subprocess.Popen[str] = field(init=False)

    def __post_init__(self) -> None:
        self.process = self.launch()

    def processes(self) -> list[psutil.Process]:
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def bring_back(self) -> None:
        """Start it if it has died, as a service manager would, and wait until it answers."""
        give_up_at = time.monotonic() + START_SECONDS
        while time.monotonic() < give_up_at:
            if self.process.poll() is not None:
                self.process = self.launch()
            with suppress(httpx.HTTPError, psycopg.Error, redis.RedisError):
                self.probe()
                return
            time.sleep(0.1)
        raise RuntimeError(f"A service did not come back:\n{self.log.read_text()[-2000:]}")


class Web(Service):
    def processes(self) -> list[psutil.Process]:
        """Without the embedded worker, which has faults of its own."""
        return super().processes()[:1]


@dataclass
class EmbeddedWorker:
    web: Web

    def processes(self) -> list[psutil.Process]:
        return psutil.Process(self.web.process.pid).children()

    def bring_back(self) -> None:
        """That is the web process's job."""
        give_up_at = time.monotonic() + START_SECONDS
        while not any(child.status() != psutil.STATUS_ZOMBIE for child in self.processes()):
            if time.monotonic() > give_up_at:
                raise RuntimeError("The server did not start its worker again")
            time.sleep(0.1)


class Stack(Servers):
    def __init__(self, settings: str) -> None:
        ours = ("DATABASE_URL", "REDIS_URL", "TOUTILIX_")
        super().__init__({name: value for name, value in os.environ.items() if not name.startswith(ours)})
        self.environment |= {
            "TOUTILIX_DATA": str(self.folder / "data"),
            "DJANGO_SETTINGS_MODULE": settings,
            "PYTHONPATH": str(ROOT),
        }
        self.services: dict[str, list[Any]] = {"web": [], "worker": []}
        self.web_ports: list[int] = []

    def start_embedded(self) -> None:
        web = self._start_web()
        web.bring_back()
        self.services["worker"].append(EmbeddedWorker(web))

    def start_district(self) -> None:
        """Two web processes, two workers and beat, on PostgreSQL and Redis."""
        self.start_postgres()
        self.start_redis()
        self.run(*_TOUTILIX, "migrate", "--skip-checks")
        for _ in range(2):
            self._start_web("--web-only").bring_back()
        for number in range(2):
            worker = [*_CELERY, "worker", "--pool=solo", f"--hostname=worker{number}@localhost"]
            self.services["worker"].append(self._service(Service, f"worker-{number}", worker))
        self._service(Service, "beat", [*_CELERY, "beat"])

    def start(self, port: int, command: Sequence[object], **options: Any) -> None:
        """`Servers` starts PostgreSQL and Redis through this."""
        if Path(str(command[0])).name == "postgres":
            name, url = "postgres", f"postgres://postgres@127.0.0.1:{port}/postgres"
            self.environment["DATABASE_URL"], probe = url, lambda: psycopg.connect(url).close()
        else:
            name, url = "redis", f"redis://127.0.0.1:{port}/0"
            self.environment["REDIS_URL"], probe = url, redis.from_url(url).ping
        self.services[name] = [service := self._service(Service, name, command, probe, **options)]
        service.bring_back()

    def run(self, *command: str) -> bytes:
        return subprocess.run(command, env=self.environment, cwd=self.folder, stdout=subprocess.PIPE, check=True).stdout

    def save_logs(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for log in self.folder.glob("*.log"):
            shutil.copy(log, folder)

    def invitation(self) -> str:
        """The path of the first teacher's link."""
        return re.findall(r"/welcome/\S+", self.services["web"][-1].log.read_text())[-1]

    def _start_web(self, *options: str) -> Web:
        self.web_ports.append(port := self.free_port())
        command = [*_TOUTILIX, "serve", f"--port={port}", *options]
        probe = partial(httpx.get, f"http://127.0.0.1:{port}/check/", verify=False, timeout=30)
        self.services["web"].append(web := self._service(Web, f"web-{port}", command, probe))
        return web

    def _service(self, kind: Any, name: str, command: Sequence[object], *probe: Any, **options: Any) -> Any:
        log = self.folder / f"{name}.log"
        output = self.enter_context(log.open("a"))
        return kind(partial(self.spawn, command, stdout=output, stderr=output, **options), log, *probe)
