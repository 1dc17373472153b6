"""Connects every class, lets their teachers start them one after another, and watches a window of play."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic, process_time

from bench.capacity.clients import THINK, Browser, Child, Console
from bench.capacity.district import Lesson
from bench.capacity.pace import Pace
from bench.figures import say
from bench.usage import cpu_seconds
from classrooms.simulation.server import Server
from games.robots.player import Player
from games.rules.registry import GAMES
from games.rules.terms import Timings

CLASSES_CONNECTING = 3
SECONDS_TO_CONNECT = 300
SECONDS_FOR_STRAGGLERS = 3
_TICK = 0.002


@dataclass(frozen=True)
class Reading:
    """The time, and what has been used and seen so far."""

    at: float
    web_cpu: float
    all_cpu: float
    client_cpu: float
    console_snapshots: int


class Load:
    def __init__(self, server: Server, lessons: Sequence[Lesson]) -> None:
        self.children: list[Child] = []
        self.consoles: list[Console] = []
        self.lags: list[float] = []  # how late this process's own timers ran in the window
        self._server, self._lessons = server, lessons
        self._paces = {game: Pace() for game in GAMES}
        self._classes: list[tuple[Console, Lesson]] = []
        self._beating: list[Browser] = []

    async def run(self, warm_up: float, seconds: float) -> tuple[Reading, Reading]:
        async with asyncio.TaskGroup() as tasks:
            forever = [tasks.create_task(each) for each in (self._beat(), *map(Pace.run, self._paces.values()))]
            await self._connect()
            await self._start(over=warm_up * 0.8)
            await asyncio.sleep(warm_up * 0.2)
            say(f"Measuring for {seconds} s")
            self.lags.clear()
            before = self._read()
            await asyncio.sleep(seconds)
            after = self._read()
            await asyncio.sleep(SECONDS_FOR_STRAGGLERS)
            for task in forever:
                task.cancel()
        return before, after

    async def _connect(self) -> None:
        began, waiting = monotonic(), iter(self._lessons)

        async def connect_some() -> None:
            for lesson in waiting:
                await self._connect_class(lesson)

        async with asyncio.timeout(SECONDS_TO_CONNECT):
            await asyncio.gather(*(connect_some() for _ in range(CLASSES_CONNECTING)))
        say(f"Connected {len(self.children):,} students in {monotonic() - began:.0f} s")

    async def _connect_class(self, lesson: Lesson) -> None:
        console = Console(lesson.session, lesson.teacher_cookie)
        children = []
        for number, cookie in enumerate(lesson.student_cookies):
            player = Player(lesson.game, f"{lesson.session}-{number}", think=THINK, play_again=True)
            children.append(Child(lesson.session, cookie, player, self._paces[lesson.game]))
        await console.open(self._server.port)
        await asyncio.gather(*(child.open(self._server.port) for child in children))
        self.children += children
        self.consoles.append(console)
        self._classes.append((console, lesson))
        self._beating += [console, *children]

    async def _start(self, over: float) -> None:
        for console, lesson in self._classes:
            console.resume()
            self._paces[lesson.game].students += len(lesson.student_cookies)
            await asyncio.sleep(over / len(self._classes))

    async def _beat(self) -> None:
        """Each browser beats once a heartbeat, moves or no moves, at a moment of its own."""
        period, everyone = Timings().heartbeat / 1000, sum(len(each.student_cookies) + 1 for each in self._lessons)
        began, beats = monotonic(), 0
        while True:
            due = monotonic() + _TICK
            await asyncio.sleep(_TICK)
            self.lags.append(max(0, monotonic() - due))
            while beats < (monotonic() - began) / period * everyone:
                if beats % everyone < len(self._beating):
                    self._beating[beats % everyone].beat()
                beats += 1

    def _read(self) -> Reading:
        pid, snapshots = self._server.process.pid, sum(console.snapshots for console in self.consoles)
        return Reading(monotonic(), cpu_seconds(pid, children=False), cpu_seconds(pid), process_time(), snapshots)
