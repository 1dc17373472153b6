"""The real product, flat out: robots play whole games over real sockets, with their teachers' consoles open."""

import asyncio
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import uvloop

from bench.usage import cpu_seconds
from classrooms.simulation.pages import OpenSession, StudentBrowser, TeacherBrowser
from classrooms.simulation.roster import made_up_names
from classrooms.simulation.server import Server
from classrooms.simulation.socket_player import SocketPlayer
from games.robots.player import Player

ROOT = Path(__file__).parents[1]
CLASSES, STUDENTS = 7, 28  # 49 tables of four, beside the peers' 50
PATIENCE = 60


@dataclass(frozen=True)
class Cost:
    """Microseconds of CPU for each move that a student made and the server accepted."""

    web: float
    celery: float
    moves: int


def measure(game: str, warm_up: float, seconds: float) -> Cost:
    """The web process is timed over a window, as the peers are; Celery over the whole run, until it has caught up."""
    with (
        TemporaryDirectory(prefix="toutilix-bench-") as data,
        Server(Path(data), "bench.settings", {"PYTHONPATH": str(ROOT)}) as server,
    ):
        teacher, pid = TeacherBrowser(server.url), server.process.pid
        teacher.sign_up(server.invitation, "teacher@school.example", "a made-up password")
        _Lessons(teacher, game, classes=1).play(pid, 0, warm_up)  # the worker loads its word lists
        lessons = _Lessons(teacher, game, CLASSES)
        celery = _celery_seconds(pid)
        web, moves = lessons.play(pid, warm_up, seconds)
        return Cost(1e6 * web / moves, 1e6 * (_celery_seconds(pid) - celery) / lessons.moves, moves)


def _celery_seconds(pid: int) -> float:
    return cpu_seconds(pid) - cpu_seconds(pid, children=False)


class _Lessons:
    def __init__(self, teacher: TeacherBrowser, game: str, classes: int) -> None:
        self._teacher = teacher
        self._sessions: list[OpenSession] = []
        self._players: list[SocketPlayer] = []
        random = Random()
        for number in range(classes):
            classroom = teacher.create_classroom(f"Made-up class {number + 1}", made_up_names(STUDENTS))
            self._sessions.append(session := teacher.open_session(classroom, game))
            for student in StudentBrowser(teacher.url).names(session.code).values():
                browser = StudentBrowser(teacher.url)
                browser.join(session.code, student)
                player = Player(game, random.getrandbits(64), think=0, play_again=True)
                self._players.append(SocketPlayer(browser, session, player))

    @property
    def moves(self) -> int:
        return sum(player.moves for player in self._players)

    def play(self, pid: int, warm_up: float, seconds: float) -> tuple[float, int]:
        """Play, finish, and wait for Celery. Returns the web process's CPU seconds and the moves in the window."""
        measured = uvloop.run(self._play(pid, warm_up, seconds))
        _wait_for_records(self._teacher, self._sessions)
        return measured

    async def _play(self, pid: int, warm_up: float, seconds: float) -> tuple[float, int]:
        over = asyncio.Event()
        async with asyncio.timeout(warm_up + seconds + PATIENCE), asyncio.TaskGroup() as tasks:
            for session in self._sessions:
                tasks.create_task(self._watch_then_finish(session, over))
            for player in self._players:
                tasks.create_task(player.run())
            while not all(player.moves for player in self._players):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            await asyncio.sleep(warm_up)
            cpu, moves = cpu_seconds(pid, children=False), self.moves
            await asyncio.sleep(seconds)
            over.set()
            return cpu_seconds(pid, children=False) - cpu, self.moves - moves

    async def _watch_then_finish(self, session: OpenSession, over: asyncio.Event) -> None:
        finish = {"type": "command", "id": "finish", "command": {"type": "finish", "ending": "now"}}
        async with self._teacher.console(session) as console:
            while not over.is_set():
                await console.recv()
            await console.send(json.dumps(finish))
            while json.loads(await console.recv())["type"] == "console":
                pass


def _wait_for_records(teacher: TeacherBrowser, sessions: Sequence[OpenSession]) -> None:
    give_up_at = time.monotonic() + PATIENCE
    for session in sessions:
        while teacher.http.get(f"/sessions/{session.id}/records.json").json()["behind"]:
            if time.monotonic() > give_up_at:
                raise RuntimeError("Celery did not catch up")
            time.sleep(0.5)
