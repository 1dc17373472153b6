"""Two classes, one for each game, whose students keep opening and dropping other connections while they play."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from itertools import cycle
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from classrooms.simulation.pages import OpenSession, StudentBrowser, TeacherBrowser
from classrooms.simulation.roster import made_up_names
from classrooms.simulation.socket_player import SocketPlayer
from games.robots.player import Player
from games.rules.registry import GAMES

STUDENTS = 12  # a class
THINK = 0.25
SECONDS_BETWEEN_VISITS = 2  # so a student's line has been dropped before their turn comes again
PATIENCE = 120

_FINISH = json.dumps({"type": "command", "id": "finish", "command": {"type": "finish", "ending": "now"}})


class School:
    def __init__(self, teacher: TeacherBrowser) -> None:
        self.done: Counter[str] = Counter()
        self._teacher, self._stranger, self._random = teacher, StudentBrowser(teacher.url), Random(0)
        names = made_up_names(STUDENTS)
        self._classrooms = {game: teacher.create_classroom(f"Made-up {game} class", names) for game in GAMES}

    async def have_lessons(self, seconds: float) -> None:
        async with asyncio.timeout(seconds + PATIENCE), asyncio.TaskGroup() as lessons:
            for game in GAMES:
                session, students = await asyncio.to_thread(self._open, game)
                lessons.create_task(self._lesson(game, session, students, seconds))

    def _open(self, game: str) -> tuple[OpenSession, list[StudentBrowser]]:
        session, browsers = self._teacher.open_session(self._classrooms[game], game), []
        for student in self._stranger.names(session.code).values():
            browsers.append(browser := StudentBrowser(self._teacher.url))
            browser.join(session.code, student)
        return session, browsers

    async def _lesson(self, game: str, session: OpenSession, students: list[StudentBrowser], seconds: float) -> None:
        robots = [Player(game, self._random.getrandbits(64), think=THINK, play_again=True) for _ in students]
        players = [SocketPlayer(browser, session, robot) for browser, robot in zip(students, robots, strict=True)]
        async with asyncio.TaskGroup() as tasks:
            for player in players:
                tasks.create_task(player.run())
            visits = tasks.create_task(self._come_and_go(session, students))
            async with self._teacher.console(session) as console:
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        while True:
                            await console.recv()
                visits.cancel()
                await console.send(_FINISH)
                while json.loads(await console.recv())["type"] == "console":
                    pass
        for browser in students:
            browser.http.close()
        finished = {finale for player in players for finale in player.finished_games}
        self.done.update(lessons=1, games=len(finished), moves=sum(player.moves for player in players))

    async def _come_and_go(self, session: OpenSession, students: list[StudentBrowser]) -> None:
        play = f"/sockets/play/{session.id}/"
        for student in cycle(students):
            for socket in student.socket(play), self._stranger.socket(play), self._stranger.socket("/sockets/check/"):
                await self._visit(socket)
            for browser in student, self._stranger:
                await asyncio.to_thread(self._poll, browser, play)
            await asyncio.sleep(SECONDS_BETWEEN_VISITS)

    async def _visit(self, connecting: connect) -> None:
        async with connecting as socket:
            with suppress(ConnectionClosed):  # a stranger is turned away
                await socket.recv()
            if self._random.random() < 0.5:  # a lid closes, with no goodbye
                socket.transport.abort()
        self.done["sockets"] += 1

    def _poll(self, browser: StudentBrowser, address: str) -> None:
        browser.http.post(address, headers={"Content-Type": "application/json"}).raise_for_status()
        self.done["lines"] += 1
