"""Wrong codes are rationed, so that a script cannot hunt for rosters while a whole class may mistype.

Each browser has a small ration. A script can pose as many browsers, so each address has a large one too. A whole
school may share an address, so using that up never closes a session that its teacher opened from the same one.
"""

from contextlib import suppress
from typing import NamedTuple

from django.core.cache import caches
from django.http import HttpRequest

from classrooms.models import ClassSession
from classrooms.web.student.browsers import browser_key


class Ration(NamedTuple):
    guesses: int
    seconds: int


FOR_A_BROWSER = Ration(guesses=10, seconds=60)
FOR_AN_ADDRESS = Ration(guesses=300, seconds=300)


def used_up(request: HttpRequest, session: ClassSession | None) -> bool:
    """Then the right code is refused too, or the refusal would give the wrong ones away."""
    rations = _rations(request)
    if session and session.teacher_address == request.META["REMOTE_ADDR"]:
        del rations[request.META["REMOTE_ADDR"]]
    return any(caches["guesses"].get(key, 0) >= ration.guesses for key, ration in rations.items())


def count_wrong(request: HttpRequest) -> None:
    for key, ration in _rations(request).items():
        if not caches["guesses"].add(key, 1, ration.seconds):
            with suppress(ValueError):  # it has just expired
                caches["guesses"].incr(key)


def _rations(request: HttpRequest) -> dict[str, Ration]:
    return {browser_key(request, "guesses"): FOR_A_BROWSER, request.META["REMOTE_ADDR"]: FOR_AN_ADDRESS}
