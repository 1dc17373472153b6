"""Tells students' open sockets when their claims stop counting. One query serves hundreds of them."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django.db import Error as DatabaseError

from classrooms.signin.grounds import SECONDS_BETWEEN_LOOKS
from classrooms.signin.students import current_claims
from games.live.background import spawn
from games.live.database import in_database

MOST_A_LOOK = 500  # so that no look holds up play

OnLapse = Callable[[], object]

_watched: dict[OnLapse, int] = {}
_watcher: asyncio.Task[None] | None = None


@contextmanager
def watching(claim_id: int, on_lapse: OnLapse) -> Iterator[None]:
    global _watcher
    _watched[on_lapse] = claim_id
    if _watcher is None or _watcher.done():
        _watcher = spawn(_watch())
    try:
        yield
    finally:
        del _watched[on_lapse]


async def _watch() -> None:
    while _watched:
        watched = list(_watched)
        for start in (starts := range(0, len(watched), MOST_A_LOOK)):
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS / len(starts))
            with suppress(DatabaseError):  # an outage signs nobody out
                await _look({each: _watched[each] for each in watched[start : start + MOST_A_LOOK] if each in _watched})


async def _look(watched: dict[OnLapse, int]) -> None:
    lapsed = await in_database(_lapsed_among, set(watched.values()))
    for on_lapse, claim_id in watched.items() if lapsed else ():
        if claim_id in lapsed and on_lapse in _watched:
            on_lapse()


def _lapsed_among(claim_ids: set[int]) -> set[int]:
    return claim_ids.difference(current_claims().filter(pk__in=claim_ids).values_list("pk", flat=True))
