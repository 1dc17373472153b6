import asyncio
import signal

import pytest

from classrooms.simulation.pages import StudentBrowser
from classrooms.simulation.socket_player import SocketPlayer
from games.robots.player import Player
from tests.support.processes import PATIENCE
from tests.support.servers import running_server


@pytest.mark.server
def test_players_outlast_a_crash_and_the_rate_limit_and_play_again(tmp_path):
    with running_server(tmp_path, frames_per_second=20) as server:
        session = server.teacher.open_session(server.teacher.create_classroom("Room 12", ["Ada", "Bo"]), "wes-x-can")
        players = []
        for student in StudentBrowser(server.url).names(session.code).values():
            browser = StudentBrowser(server.url)
            browser.join(session.code, student)
            players.append(SocketPlayer(browser, session, Player("wes-x-can", student, think=0, play_again=True)))

        async def until(condition):
            while not all(map(condition, players)):  # noqa: ASYNC110
                await asyncio.sleep(0.01)

        async def play():
            async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as group:
                tasks = [group.create_task(player.run()) for player in players]
                await until(lambda player: player.moves > 5)
                await asyncio.to_thread(server.stop, signal.SIGKILL)
                await asyncio.to_thread(server.start)
                await until(lambda player: player.finished_games and not player.snapshot.table.finale)
                for task in tasks:
                    task.cancel()

        asyncio.run(play())
        logged = int(server.manage("shell", "-v0", "-c", "print(LogRow.objects.exclude(move_id='').count())"))
    assert 0 <= logged - sum(player.moves for player in players) <= len(players)  # one each may have been in flight
