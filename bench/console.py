"""How far the teacher's Chromium runs behind play, with twelve tables of robots."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.async_api import Page, async_playwright

from bench.figures import Figure
from classrooms.simulation.pages import OpenSession, StudentBrowser, TeacherBrowser
from classrooms.simulation.roster import made_up_names
from classrooms.simulation.server import Server
from classrooms.simulation.socket_player import SocketPlayer
from games.robots.player import Player
from games.robots.wire import Snapshot
from games.rules.entry import Move

TABLES, TABLE_SIZE = 12, 4
THINK = 0.25  # four times as quick as children
WARM_UP = 5

# For each console frame: when the picture that followed it had been painted, and each table's seq in it.
_NOTE_PAINTS = """
window.painted = [];
window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    this.addEventListener("message", ({ data }) => {
      const { tables } = JSON.parse(data);
      if (!tables) return;
      const seqs = Object.fromEntries(tables.map(({ id, view }) => [id, view.seq]));
      requestAnimationFrame(() => setTimeout(() => painted.push([Date.now(), seqs])));
    });
  }
};
"""

Commit = tuple[int, int, int]  # table, seq and time
Paint = tuple[int, dict[str, int]]


def run(quick: bool) -> list[Figure]:
    with TemporaryDirectory(prefix="toutilix-bench-") as data, Server(Path(data), "toutilix_edu.settings") as server:
        teacher = TeacherBrowser(server.url)
        teacher.sign_up(server.invitation, "teacher@school.example", "a made-up password")
        classroom = teacher.create_classroom("Made-up class", made_up_names(TABLES * TABLE_SIZE))
        session = teacher.open_session(classroom, "story", table_size=TABLE_SIZE)
        commits: list[Commit] = []
        players = _join(teacher.url, session, commits)
        paints = asyncio.run(_watch(teacher, session, players, commits, seconds=15 if quick else 60))
    lags = [_lag(commit, paints) for commit in commits]
    return [
        Figure("console_lag_p95_ms", quantiles(lags, n=20)[-1], "from a move's commit to the console's paint"),
        Figure("console_lag_worst_ms", max(lags), "the worst of them"),
        Figure("console_lag_median_ms", median(lags), "their median"),
        Figure("console_moves", len(lags), f"moves timed, at {TABLES} tables"),
    ]


def _join(url: str, session: OpenSession, commits: list[Commit]) -> list[SocketPlayer]:
    def note(move: Move, snapshot: Snapshot[Any, Any]) -> None:
        """The server draws and stamps the mover's snapshot as soon as the commit returns."""
        commits.append((snapshot.id, snapshot.seq, snapshot.now))

    players = []
    for student in StudentBrowser(url).names(session.code).values():
        browser = StudentBrowser(url)
        browser.join(session.code, student)
        players.append(SocketPlayer(browser, session, Player("story", student, think=THINK, play_again=True), note))
    return players


async def _watch(
    teacher: TeacherBrowser, session: OpenSession, players: list[SocketPlayer], commits: list[Commit], seconds: int
) -> list[Paint]:
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(player.run()) for player in players]
        async with _console(teacher, session) as page:
            await page.locator("live-tables > .table").nth(TABLES - 1).wait_for()
            await asyncio.sleep(WARM_UP)
            commits.clear()
            await asyncio.sleep(seconds)
            for task in playing:
                task.cancel()
            last = {str(table): seq for table, seq, _ in sorted(commits)}
            caught_up = "last => Object.keys(last).every((table) => painted.at(-1)[1][table] >= last[table])"
            await page.wait_for_function(caught_up, arg=last)
            paints: list[Paint] = await page.evaluate("painted")
    return paints


@asynccontextmanager
async def _console(teacher: TeacherBrowser, session: OpenSession) -> AsyncIterator[Page]:
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await chromium.new_page(viewport={"width": 1024, "height": 768}, bypass_csp=True)
        cookies = teacher.http.cookies.items()
        await page.context.add_cookies([{"name": name, "value": value, "url": teacher.url} for name, value in cookies])
        await page.add_init_script(_NOTE_PAINTS)
        await page.goto(f"{teacher.url}/sessions/{session.id}/")
        yield page


def _lag(commit: Commit, paints: list[Paint]) -> int:
    table, seq, committed_at = commit
    return next(at for at, seqs in paints if seqs.get(str(table), 0) >= seq) - committed_at
