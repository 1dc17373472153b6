"""Tells open consoles when to check their access again. A check is several queries; these two serve all consoles."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass, field
from itertools import count

from django.contrib.sessions.models import Session
from django.utils import timezone

from classrooms.models import ClassSession
from games.live.database import in_database

SECONDS_BETWEEN_LOOKS = 3
LOOKS_A_CHECK = 40  # even if nothing seems to have changed
MOST_A_LOOK = 50  # so that no look holds up play

_TEACHER = ("pk", "password", "is_active", "suspensions")
_STAFF = (
    "classroom__archived_at",
    "classroom__colleagues__role",
    *(f"classroom__{who}__{fact}" for who in ("teacher", "colleagues__teacher") for fact in _TEACHER),
)

Console = tuple[str, int]  # the key of a sign-in, and a class session


@dataclass(eq=False)
class _Look:
    consoles: list[Console] = field(default_factory=list)
    grounds: asyncio.Task[dict[Console, object]] = field(init=False)


_gathering: list[_Look] = []


async def doubts(sign_in: str, session_id: int, always: bool) -> AsyncIterator[None]:
    """Yields whenever a row on which a teacher's access rests may have changed. A substitute needs `always`."""
    checked = None
    for number in count(session_id):  # so that consoles take turns
        grounds = await _next_grounds((sign_in, session_id))
        if always or grounds != checked or number % LOOKS_A_CHECK == 0:
            checked = grounds
            yield


async def _next_grounds(console: Console) -> object:
    if not _gathering or len(_gathering[-1].consoles) == MOST_A_LOOK:
        _gathering.append(look := _Look())
        look.grounds = asyncio.create_task(_look_soon(look))
    look = _gathering[-1]
    look.consoles.append(console)
    return (await asyncio.shield(look.grounds))[console]


async def _look_soon(look: _Look) -> dict[Console, object]:
    await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
    _gathering.remove(look)
    return await in_database(read_grounds, look.consoles)


def read_grounds(consoles: Collection[Console]) -> dict[Console, object]:
    keys, session_ids = zip(*consoles, strict=True)
    current = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    sign_ins = dict(current.values_list("pk", "session_data"))
    staff = defaultdict(set)
    for row in ClassSession.objects.filter(pk__in=session_ids).order_by().values_list("pk", *_STAFF):
        staff[row[0]].add(row)
    return {(key, session_id): (sign_ins.get(key), staff[session_id]) for key, session_id in consoles}
