"""One stack's run: a class of each game plays through the faults, and is then audited."""

import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from msgspec import json

from bench.faults.kinds import Fault
from bench.faults.polling import PollingBrowser
from bench.faults.proxy import Proxy
from bench.faults.stack import Stack
from bench.faults.witness import Testimony, Witness
from classrooms.simulation.pages import OpenSession, StudentBrowser, TeacherBrowser
from classrooms.simulation.roster import made_up_names
from games.robots.player import Player
from games.rules.registry import GAMES

RESUME_SECONDS = 5
STUCK_SECONDS = 40
THINK = 0.03


@dataclass
class Outcome:
    faults: int = 0
    moves: int = 0
    snapshots: int = 0
    slowest_resume: float = 0.0
    findings: list[tuple[str, str]] = field(default_factory=list)


class Trial:
    def __init__(self, name: str, seed: int, students: int = 8, settings: str = "bench.faults.settings") -> None:
        self._name, self._students, self._settings = name, students, settings
        self._random = Random(seed)
        self._testimony = Testimony()
        self._sessions: list[OpenSession] = []
        self._robots: list[Witness] = []
        self._outcome = Outcome()

    async def run(self, faults: Sequence[Fault], logs: Path | None = None) -> Outcome:
        with Stack(self._settings) as stack:
            if logs:
                stack.callback(stack.save_logs, logs / self._name)
            await asyncio.to_thread(stack.start_embedded if self._name == "embedded" else stack.start_district)
            with closing(Proxy(stack.web_ports, Random(self._random.random()))) as proxy:
                await asyncio.to_thread(self._open_classes, await proxy.listen(), stack.invitation())
                async with asyncio.TaskGroup() as tasks:
                    playing = [tasks.create_task(robot.run()) for robot in self._robots]
                    await self._suffer(faults, stack, proxy)
                    await self._compare_screens()
                    for task in playing:
                        task.cancel()
                await self._command(type="finish", ending="now")
            await asyncio.to_thread(self._audit, stack)
        return self._outcome

    def _open_classes(self, url: str, invitation: str) -> None:
        self._teacher = teacher = TeacherBrowser(url)
        teacher.sign_up(url + invitation, "teacher@school.example", "a made-up password")
        for game in GAMES:
            classroom = teacher.create_classroom(f"Made-up class for {game}", made_up_names(self._students))
            self._sessions.append(session := teacher.open_session(classroom, game, minutes=60, pace=1))
            for number, student in enumerate(StudentBrowser(url).names(session.code).values()):
                browser = StudentBrowser(url) if number else PollingBrowser(url)
                browser.join(session.code, student)
                player = Player(game, self._random.getrandbits(64), think=THINK, play_again=True)
                self._robots.append(Witness(self._testimony, browser, session, player))

    async def _suffer(self, faults: Sequence[Fault], stack: Stack, proxy: Proxy) -> None:
        if await _seconds_until(lambda: all(robot.moves for robot in self._robots)) >= STUCK_SECONDS:
            raise RuntimeError("The classes did not begin to play")
        for fault in faults:
            await fault.strike(stack, proxy)
            seconds = await self._seconds_to_resume()
            self._outcome.faults += 1
            self._outcome.slowest_resume = max(self._outcome.slowest_resume, seconds)
            told = f"{time.strftime('%X')} {self._name} {self._outcome.faults}: {fault}, resumed in {seconds:.1f} s"
            print(told, file=sys.stderr)
            if seconds > RESUME_SECONDS:
                self._outcome.findings.append(("stuck" if seconds >= STUCK_SECONDS else "slow", told))
            if seconds >= STUCK_SECONDS:
                return

    def _tables(self) -> list[list[Witness]]:
        tables = defaultdict(list)
        for robot in self._robots:
            tables[robot.snapshot.id].append(robot)
        return list(tables.values())

    async def _seconds_to_resume(self) -> float:
        """Until every table has had a move accepted, and each of its screens is past all that any had shown."""

        def resumed(seats: list[Witness]) -> Callable[[], bool]:
            moves, seq = sum(seat.moves for seat in seats), max(seat.snapshot.seq for seat in seats)
            return lambda: sum(seat.moves for seat in seats) > moves and all(seat.snapshot.seq > seq for seat in seats)

        tables = [resumed(seats) for seats in self._tables()]
        return await _seconds_until(lambda: all(table() for table in tables))

    async def _compare_screens(self) -> None:
        """While play goes on, screens differ by what is on its way. Once it is paused they must not."""

        def agree(seats: list[Witness]) -> bool:
            return all(seat.snapshot.table.frozen and seat.snapshot.table == seats[0].snapshot.table for seat in seats)

        await self._command(type="pause")
        if await _seconds_until(lambda: all(map(agree, self._tables()))) >= STUCK_SECONDS:
            self._outcome.findings.append(("diverged", "the screens of a paused table differ"))

    async def _command(self, **command: str) -> None:
        for session in self._sessions:
            async with asyncio.timeout(STUCK_SECONDS), self._teacher.console(session) as console:
                await console.send(json.encode({"type": "command", "id": "c", "command": command}), text=True)
                while json.decode(await console.recv())["type"] == "console":
                    pass

    def _audit(self, stack: Stack) -> None:
        (stack.folder / "testimony.json").write_bytes(json.encode(self._testimony))
        script = "import django; django.setup(); from bench.faults import audit; audit.main('testimony.json')"
        self._outcome.findings += json.decode(stack.run(sys.executable, "-c", script), type=list[tuple[str, str]])
        self._outcome.moves = len(self._testimony.acknowledged)
        self._outcome.snapshots = len(self._testimony.sightings)


async def _seconds_until(condition: Callable[[], bool]) -> float:
    began = time.monotonic()
    while not condition() and time.monotonic() - began < STUCK_SECONDS:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    return time.monotonic() - began
