"""Classes of robots on a running server, signed in as children are, with their teachers' consoles open."""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from random import getrandbits, randrange
from typing import Any

from bench.tables import Seat, Table, Tally
from classrooms.simulation.pages import OpenSession, StudentBrowser, TeacherBrowser
from classrooms.simulation.roster import made_up_names
from games.live.protocol import Beat, encode
from games.robots.player import Player
from games.robots.traits import Traits
from games.rules.terms import Timings

STUDENTS = 28
PATIENCE = 120
MOVES_A_HAND = 110  # of Story, whose hands are longer than the rounds of WES X CAN
CHILD = Traits(misspelling=0.11)  # some slips are other words, so this has the server find one in ten

_FINISH = json.dumps({"type": "command", "id": "finish", "command": {"type": "finish", "ending": "now"}})


class Lessons:
    """Signing in takes longer than most measurements, so the classes can connect again for the next."""

    def __init__(self, teacher: TeacherBrowser, seat: type[Seat] = Seat) -> None:
        self.tally = Tally()
        self.tables: list[Table] = []
        self._teacher, self._seat = teacher, seat
        self._sessions: list[OpenSession] = []
        self._students: list[tuple[StudentBrowser, OpenSession, Player]] = []

    async def sign_in(self, games: Sequence[str], **choices: Any) -> "Lessons":
        """A class for each of `games`."""
        for game in games:
            session = await asyncio.to_thread(open_class, self._teacher, game, STUDENTS, **choices)
            self._sessions.append(session)
            for browser in await asyncio.to_thread(self._join, session):
                self._students.append((browser, session, Player(game, getrandbits(64), CHILD, play_again=True)))
        return self

    def take_in(self, other: "Lessons") -> None:
        self._sessions += other._sessions
        self._students += other._students

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        """Entered once every student has a table's snapshot."""
        seats = [self._seat(*student) for student in self._students]
        async with asyncio.TaskGroup() as tasks:
            running = [tasks.create_task(self._watch(session)) for session in self._sessions]
            running.append(tasks.create_task(_beat(seats)))
            async with asyncio.timeout(PATIENCE):
                for number, seat in enumerate(seats):
                    if number >= 4 * STUDENTS:  # a few classes at a time, so that no handshake times out
                        await seats[number - 4 * STUDENTS].seated.wait()
                    running.append(tasks.create_task(seat.listen()))
                self.tables = [Table(together, self.tally) for together in await _by_table(seats)]
            yield
            for task in running:
                task.cancel()

    async def play(self, moves: int) -> None:
        """This many at each table, flat out."""
        await asyncio.gather(*(table.play(moves) for table in self.tables))

    async def spread_out(self) -> None:
        """Takes each table to a point of its own in a hand, so that a short window sees the natural mix."""
        await asyncio.gather(*(table.play(randrange(MOVES_A_HAND)) for table in self.tables))

    @asynccontextmanager
    async def playing(self, rate: float = 0) -> AsyncIterator[None]:
        """At `rate` moves a second in all, or flat out."""
        period, more = rate and len(self.tables) / rate, True
        async with asyncio.timeout(None) as limit, asyncio.TaskGroup() as tasks:
            for table in self.tables:
                tasks.create_task(table.play_while(lambda: more, period))
            yield
            more = False
            limit.reschedule(asyncio.get_running_loop().time() + PATIENCE)

    async def finish(self) -> None:
        """Ends the sessions, and waits until Celery has caught up."""
        async with asyncio.timeout(PATIENCE):
            for session in self._sessions:
                async with self._teacher.console(session) as console:
                    await console.send(_FINISH)
                    while json.loads(await console.recv())["type"] == "console":
                        pass
        await self.wait_for_celery()

    async def wait_for_celery(self) -> None:
        """Asking for the records also has the hands under way recorded."""
        behind = self._sessions
        async with asyncio.timeout(PATIENCE):
            while behind := await asyncio.to_thread(list, filter(self._is_behind, behind)):  # noqa: ASYNC110
                await asyncio.sleep(1)

    def _is_behind(self, session: OpenSession) -> bool:
        return bool(self._teacher.http.get(f"/sessions/{session.id}/records.json").json()["behind"])

    def _join(self, session: OpenSession) -> list[StudentBrowser]:
        def join(student: int) -> StudentBrowser:
            browser = StudentBrowser(self._teacher.url)
            browser.join(session.code, student)
            browser.http.close()
            return browser

        with ThreadPoolExecutor(2) as threads:
            return list(threads.map(join, StudentBrowser(self._teacher.url).names(session.code).values()))

    async def _watch(self, session: OpenSession) -> None:
        async with self._teacher.console(session) as console:
            while True:
                await console.recv(decode=False)


def open_class(teacher: TeacherBrowser, game: str, students: int, **choices: Any) -> OpenSession:
    classroom = teacher.create_classroom("Made-up class", made_up_names(students))
    return teacher.open_session(classroom, game, minutes=45, **choices)


async def _by_table(seats: Sequence[Seat]) -> list[list[Seat]]:
    tables = defaultdict(list)
    for seat in seats:
        await seat.seated.wait()
        tables[seat.snapshot.id].append(seat)
    return list(tables.values())


async def _beat(seats: Sequence[Seat]) -> None:
    """Each seat once a heartbeat, a class at a time."""
    classes = [seats[first : first + STUDENTS] for first in range(0, len(seats), STUDENTS)]
    while True:
        for together in classes:
            await asyncio.sleep(Timings().heartbeat / 1000 / len(classes))
            await asyncio.gather(*(seat.send(encode(Beat())) for seat in together if seat.seated.is_set()))
