"""How long moves take while the records are rebuilt, and during a backup."""

import asyncio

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
                await asyncio.to_thread(site.server.manage, "backup")
    during = {
        "undisturbed": (quiet.load, f"at {PACE} moves a second"),
        "during_rebuild": (rebuild.load, f"in {rebuild.load.seconds:.0f} s of `toutilix rebuild_analytics`"),
        "during_backup": (backup.load, f"in {backup.load.seconds:.0f} s of `toutilix backup`"),
    }
    return [
        Figure(f"{name}_p99_ms", load.p99_ms, f"{what}; median {load.p50_ms:.1f}")
        for name, (load, what) in during.items()
    ]
