"""Whether a move costs more with ten times the tables or ten times the log, and resuming that log."""

import asyncio
from time import perf_counter

from bench.figures import Figure
from bench.lessons import Lessons
from bench.product import Site
from games.rules.registry import GAMES

TURNS = 10


async def more_tables(site: Site, few: Lessons, busy_site: Site, many: Lessons, moves: int) -> list[Figure]:
    """Each on a server of its own, so that the few do not pay for the many's heartbeats and consoles."""
    async with few.connected(), many.connected():
        await asyncio.gather(few.play(10), many.play(10))
        small, large = await _in_turns((site, few), (busy_site, many), moves=moves)
    await few.finish()
    meaning = f"{large:.0f} µs a move at {len(many.tables)} tables, {small:.0f} at {len(few.tables)}"
    return [Figure("tenfold_tables_ratio", large / small, meaning)]


async def longer_log(site: Site, moves: int) -> list[Figure]:
    """One class of each game plays on until its tables' logs are ten times as long as another's will get."""
    old = await Lessons(site.teacher).sign_in([*GAMES])
    async with old.connected():
        await old.play(10 * moves)
        young = await Lessons(site.teacher).sign_in([*GAMES])
        async with young.connected():
            short, long = await _in_turns((site, young), (site, old), moves=moves)
    await young.finish()
    meaning = f"{long:.0f} µs for a table's next {moves} moves after {10 * moves:,}, {short:.0f} for its first"
    return [Figure("tenfold_log_ratio", long / short, meaning), *await _resume(site, old)]


async def _in_turns(*sides: tuple[Site, Lessons], moves: int) -> list[float]:
    """Each side's µs a move, flat out. Short turns spread any drift of the machine over both."""
    cpu, before = [0.0 for _ in sides], [lessons.tally.moves for _, lessons in sides]
    for _ in range(TURNS):
        for side, (site, lessons) in enumerate(sides):
            began = site.web_seconds()
            await lessons.play(moves // TURNS)
            cpu[side] += site.web_seconds() - began
    return [1e6 * cpu[side] / (lessons.tally.moves - before[side]) for side, (_, lessons) in enumerate(sides)]


async def _resume(site: Site, lessons: Lessons) -> list[Figure]:
    """After a restart, so that nothing is cached."""
    site.server.stop()
    stopped = perf_counter()
    site.server.start()
    started, cpu = perf_counter(), site.web_seconds()
    async with lessons.connected():
        seconds, cpu = perf_counter() - started, site.web_seconds() - cpu
        await lessons.play(1)
    await lessons.finish()
    logs = f"{len(lessons.tables)} tables of {lessons.tally.moves // len(lessons.tables):,} moves"
    return [
        Figure("resume_s", seconds, f"until every student at {logs} has their cards again"),
        Figure("resume_cpu_us", 1e6 * cpu / lessons.tally.moves, "of the web process, for each move in those logs"),
        Figure("serve_s", started - stopped, "`toutilix serve`, until it listens"),
    ]
