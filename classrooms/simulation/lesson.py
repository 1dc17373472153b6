"""A made-up class joins a session, plays one game at each table, and is checked against the teacher's records."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from msgspec import json

from classrooms.simulation.ledger import Item, Ledger, Records
from classrooms.simulation.pages import OpenSession, PageError, StudentBrowser, TeacherBrowser
from classrooms.simulation.roster import made_up_names
from classrooms.simulation.socket_player import SocketPlayer
from games.robots.player import Player
from games.robots.traits import Traits

CLASSROOM_NAME = "Simulation (made-up students)"
SECONDS_PAST_THE_BELL = 180
SECONDS_FOR_THE_RECORDS = 60

_FINISH = '{"type":"command","id":"finish","command":{"type":"finish","ending":"now"}}'


@dataclass(frozen=True)
class Lesson:
    game: str
    students: int
    table_size: int
    order: str
    minutes: int
    think: float  # scales the robots' think times
    seed: int


@dataclass(frozen=True)
class Outcome:
    moves: int
    games_finished: int
    games_unfinished: int
    sent: Counter[Item]
    recorded: Counter[Item]

    @property
    def missing(self) -> Counter[Item]:
        return self.sent - self.recorded

    @property
    def never_sent(self) -> Counter[Item]:
        return self.recorded - self.sent

    @property
    def mismatches(self) -> int:
        return self.missing.total() + self.never_sent.total()


class SimulatedClass:
    def __init__(self, teacher: TeacherBrowser, lesson: Lesson) -> None:
        """Makes the classroom and opens its session. `teacher` is signed in."""
        self._teacher, self._lesson = teacher, lesson
        classroom = teacher.create_classroom(CLASSROOM_NAME, made_up_names(lesson.students))
        choices = {"minutes": lesson.minutes, "table_size": lesson.table_size, "order": lesson.order}
        self.session: OpenSession = teacher.open_session(classroom, lesson.game, **choices)
        self._ledgers: list[Ledger] = []
        self._players: list[SocketPlayer] = []

    def play(self) -> None:
        """The session starts by itself once everyone is in. However play ends, the session is closed."""
        try:
            random = Random(self._lesson.seed)
            for student in StudentBrowser(self._teacher.url).names(self.session.code).values():
                self._join(student, random)
            asyncio.run(self._play_until_the_bell())
        finally:
            asyncio.run(self._finish())

    def outcome(self) -> Outcome:
        tables = {player.snapshot and player.snapshot.id for player in self._players}
        finished = {table for player in self._players for table, _ in player.finished_games}
        return Outcome(
            moves=sum(player.moves for player in self._players),
            games_finished=len(finished),
            games_unfinished=len(tables - finished),
            sent=Counter(item for ledger in self._ledgers for item in ledger.sent),
            recorded=self._records().items(),
        )

    def _join(self, student: int, random: Random) -> None:
        browser, ledger = StudentBrowser(self._teacher.url), Ledger(student)
        browser.join(self.session.code, student)
        player = Player(self._lesson.game, random.getrandbits(64), Traits.varied(random), self._lesson.think)
        self._ledgers.append(ledger)
        self._players.append(SocketPlayer(browser, self.session, player, ledger.note))

    async def _play_until_the_bell(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(60 * self._lesson.minutes + SECONDS_PAST_THE_BELL):
                await asyncio.gather(*(player.run() for player in self._players))

    async def _finish(self) -> None:
        async with self._teacher.console(self.session) as console:
            await console.send(_FINISH)
            async for frame in console:
                if json.decode(frame)["type"] != "console":
                    return

    def _records(self) -> Records:
        give_up_at = time.monotonic() + SECONDS_FOR_THE_RECORDS
        while time.monotonic() < give_up_at:
            page = self._teacher.http.get(f"/sessions/{self.session.id}/records.json").raise_for_status()
            records = json.decode(page.content, type=Records)
            if not records.behind:
                return records
            time.sleep(0.2)
        raise PageError(f"The records were still behind after {SECONDS_FOR_THE_RECORDS} s. Is Celery running?")
