"""The real product under load: robots play whole games over real sockets, with their teachers' consoles open."""

import asyncio
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import psycopg
import uvloop

from bench import ROOT
from bench.lessons import Lessons
from bench.peers.servers import Servers
from bench.tables import Tally
from bench.usage import Load, cpu_seconds, exact_cpu_seconds
from classrooms.simulation.pages import TeacherBrowser
from classrooms.simulation.server import Server
from games.rules.registry import GAMES

CLASSES = 7  # 49 tables of four
EMAIL = "teacher@school.example"

_STUDENTS_MOVES = "SELECT count(*) FROM live_logrow WHERE seat >= 0"


@dataclass(frozen=True)
class Cost:
    """Microseconds of CPU for each move that a student made and the server accepted."""

    web: float
    celery: float
    stores: float  # PostgreSQL and Redis
    load: Load
    tally: Tally

    @property
    def total(self) -> float:
        return self.web + self.celery + self.stores

    @property
    def moves(self) -> int:
        return self.load.moves


class Site(ExitStack):
    """`toutilix serve` with one teacher. Leaving the block stops every process and removes the data."""

    def __init__(self, postgres: bool = False) -> None:
        super().__init__()
        with ExitStack() as started:
            self.data = Path(started.enter_context(TemporaryDirectory(prefix="toutilix-bench-")))
            self._stores, environment = started.enter_context(Servers(os.environ)), {"PYTHONPATH": str(ROOT)}
            if postgres:
                self._stores.start_postgres()
                self._stores.start_redis()
                ports = self._stores.environment
                environment["DATABASE_URL"] = f"postgres://postgres@127.0.0.1:{ports['PEER_POSTGRES_PORT']}/postgres"
                environment["REDIS_URL"] = f"redis://127.0.0.1:{ports['PEER_REDIS_PORT']}"
            self.server = started.enter_context(Server(self.data, "bench.settings", environment))
            self.teacher = TeacherBrowser(self.server.url)
            self.teacher.sign_up(self.server.invitation, EMAIL, "a made-up password")
            self.push(started.pop_all())

    def warm_up(self) -> None:
        """The web process and the worker load their code and word lists."""
        self.cost(lessons := self.sign_in([*GAMES]), warm_up=0, seconds=0.5)
        uvloop.run(lessons.finish())

    def sign_in(self, games: Sequence[str]) -> Lessons:
        return uvloop.run(Lessons(self.teacher).sign_in(games))

    def cost(self, lessons: Lessons, warm_up: float, seconds: float, rate: float = 0) -> Cost:
        """Flat out, or at `rate` moves a second."""
        rows, lessons.tally = self._rows(), Tally()
        cost = uvloop.run(self._cost(lessons, warm_up, seconds, rate))
        if (rows := self._rows() - rows) != cost.tally.moves:
            raise RuntimeError(f"{rows} rows for {cost.tally.moves} accepted moves")
        return cost

    async def _cost(self, lessons: Lessons, warm_up: float, seconds: float, rate: float) -> Cost:
        """The web process is timed over a window, as the peers are. The rest do part of a move's work later."""
        async with lessons.connected():
            celery, stores = self._celery_seconds(), self._stores_seconds()
            await (lessons.spread_out() if rate else lessons.play(1))
            async with lessons.playing(rate):
                await asyncio.sleep(warm_up)
                with self.window(lessons.tally) as window:
                    await asyncio.sleep(seconds)
            await lessons.wait_for_celery()
            celery, stores = self._celery_seconds() - celery, self._stores_seconds() - stores
        each = 1e6 / lessons.tally.moves
        return Cost(window.load.microseconds, celery * each, stores * each, window.load, lessons.tally)

    @contextmanager
    def window(self, tally: Tally) -> Iterator["Window"]:
        """Times the web process and these tables' moves."""
        window, first = Window(), tally.moves
        began, server, client = perf_counter(), self.web_seconds(), process_time()
        yield window
        seconds, server, client = perf_counter() - began, self.web_seconds() - server, process_time() - client
        window.load = Load.of(sorted(tally.latencies[first:]), seconds, server, client)

    def web_seconds(self) -> float:
        return exact_cpu_seconds(self.server.process.pid)

    def _celery_seconds(self) -> float:
        return cpu_seconds(self.server.process.pid) - cpu_seconds(self.server.process.pid, children=False)

    def _stores_seconds(self) -> float:
        return sum(map(cpu_seconds, self._stores.pids))

    def _rows(self) -> int:
        address = self._stores.database
        with closing(psycopg.connect(address) if address else sqlite3.connect(self.data / "toutilix.sqlite3")) as log:
            [(rows,)] = log.execute(_STUDENTS_MOVES)
        return int(rows)


class Window:
    load: Load  # once it has closed
