"""How long moves take while the records are rebuilt, and while the database is copied."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from time import monotonic

from bench.figures import Figure
from bench.lessons import Lessons
from bench.product import Site

PACE = 100  # moves a second, as from a thousand children


async def figures(site: Site, lessons: Lessons, seconds: float) -> list[Figure]:
    async with lessons.connected():
        await lessons.play(1)
        async with lessons.playing(PACE):
            with site.window(lessons.tally) as quiet:
                await asyncio.sleep(seconds)
            with site.window(lessons.tally) as rebuild:
                await asyncio.to_thread(site.server.manage, "rebuild_analytics")
            with site.window(lessons.tally) as backup:
                copies = await asyncio.to_thread(_keep_copying, site.data, seconds)
    megabytes = (site.data / "copy.sqlite3").stat().st_size / 1e6
    during = {
        "undisturbed": (quiet.load, f"at {PACE} moves a second"),
        "during_rebuild": (rebuild.load, f"in {rebuild.load.seconds:.0f} s of `toutilix rebuild_analytics`"),
        "during_backup": (backup.load, f"while {megabytes:.0f} MB is copied {copies} times"),
    }
    return [
        Figure(f"{name}_p99_ms", load.p99_ms, f"{what}; median {load.p50_ms:.1f}")
        for name, (load, what) in during.items()
    ]


def _keep_copying(data: Path, seconds: float) -> int:
    """Each copy is one step, since SQLite starts a copy in several steps afresh after every write."""
    copies, end = 0, monotonic() + seconds
    with closing(sqlite3.connect(data / "toutilix.sqlite3")) as source:
        while monotonic() < end:
            (data / "copy.sqlite3").unlink(missing_ok=True)
            with closing(sqlite3.connect(data / "copy.sqlite3")) as copy:
                source.backup(copy)
            copies += 1
    return copies
