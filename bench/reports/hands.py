"""How long a finished hand takes to reach its session's report, while the rest of the class plays on."""

import asyncio
import time
from html import unescape

from django.db import connection

from classrooms.models import SessionTable, StoryWord
from classrooms.simulation.pages import OpenSession, StudentBrowser, TeacherBrowser
from classrooms.simulation.socket_player import SocketPlayer
from games.live import log
from games.live.models import LogRow
from games.robots.player import Player
from games.rules.events import DealEnded

THINK = 0.1
PATIENCE = 120
LOOK_EVERY = 0.025


def seconds_to_report(teacher: TeacherBrowser, classroom_id: int) -> list[float]:
    """For the first hand of each table."""
    session = teacher.open_session(classroom_id, "story")
    players = []
    for student in StudentBrowser(teacher.url).names(session.code).values():
        browser = StudentBrowser(teacher.url)
        browser.join(session.code, student)
        players.append(SocketPlayer(browser, session, Player("story", student, think=THINK, play_again=True)))
    return asyncio.run(_play(teacher, session, players))


async def _play(teacher: TeacherBrowser, session: OpenSession, players: list[SocketPlayer]) -> list[float]:
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(player.run()) for player in players]
        async with teacher.console(session):
            async with asyncio.timeout(PATIENCE):
                while not all(player.snapshot for player in players):  # noqa: ASYNC110
                    await asyncio.sleep(LOOK_EVERY)
            delays = await asyncio.to_thread(_watch, teacher, session)
        for task in playing:
            task.cancel()
    return delays


def _watch(teacher: TeacherBrowser, session: OpenSession) -> list[float]:
    """The page is not asked for until Celery has the hand, because asking would itself call Celery."""
    tables = SessionTable.objects.filter(session=session.id)
    delays: dict[int, float] = {}
    give_up_at = time.monotonic() + PATIENCE
    while (waiting := tables.exclude(pk__in=delays)).exists():
        if time.monotonic() > give_up_at:
            raise RuntimeError("A hand did not reach the report")
        time.sleep(LOOK_EVERY)
        ends = log.rows_with(DealEnded).order_by("seq")
        recorded = [
            end
            for table_id, through in waiting.filter(closed_seq__gt=0).values_list("pk", "closed_seq")
            if (end := ends.filter(table=table_id, seq__lte=through).first())
        ]
        if recorded:
            page = unescape(teacher.http.get(f"/sessions/{session.id}/report/").text).casefold()
            shown_at = time.time()
            delays |= {end.table_id: shown_at - _last_move_at(end, page) for end in recorded}
    connection.close()
    return list(delays.values())


def _last_move_at(end: LogRow, page: str) -> float:
    words = StoryWord.objects.filter(table=end.table_id, seq__lte=end.seq, status=StoryWord.Status.PLAYED)
    if not words or any(word.final.casefold() not in page for word in words):
        raise RuntimeError("The report does not show the hand")
    return LogRow.objects.filter(table=end.table_id, seq__lte=end.seq).exclude(move_id="").latest("seq").at / 1000
