"""Tells students' open sockets when their claims stop counting. One query serves hundreds of them."""

import asyncio
from contextlib import suppress

from django.db import Error as DatabaseError

from classrooms.signin.grounds import SECONDS_BETWEEN_LOOKS
from classrooms.signin.students import current_claims
from games.live.background import spawn
from games.live.database import in_database

MOST_A_LOOK = 500  # so that no look holds up play

_watched: dict[asyncio.Event, int] = {}
_watcher: asyncio.Task[None] | None = None


async def lapse_of(claim_id: int) -> None:
    global _watcher
    lapsed = asyncio.Event()
    _watched[lapsed] = claim_id
    if _watcher is None or _watcher.done():
        _watcher = spawn(_watch())
    try:
        await lapsed.wait()
    finally:
        del _watched[lapsed]


async def _watch() -> None:
    while _watched:
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        watched = list(_watched.items())
        for start in range(0, len(watched), MOST_A_LOOK):
            with suppress(DatabaseError):  # an outage signs nobody out
                await _look(dict(watched[start : start + MOST_A_LOOK]))


async def _look(watched: dict[asyncio.Event, int]) -> None:
    current = await in_database(_current_among, list(watched.values()))
    for lapsed, claim_id in watched.items():
        if claim_id not in current:
            lapsed.set()


def _current_among(claim_ids: list[int]) -> set[int]:
    return set(current_claims().filter(pk__in=claim_ids).values_list("pk", flat=True))
