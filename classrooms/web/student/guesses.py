"""Wrong codes are rationed, so that a script cannot hunt for rosters while a whole class may mistype.

Each browser has a small ration. A script can pose as many browsers, so each crowd has a large one too. Browsers that
have entered a classroom's code before are that classroom's crowd, which a flood from the school's address leaves alone.
"""

from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse

from classrooms.web.student.browsers import browser_key

CROWD_COOKIE = "toutilix_classroom"
CROWD_MEMORY = timedelta(days=30)


class Ration(NamedTuple):
    guesses: int
    seconds: int


FOR_A_BROWSER = Ration(guesses=10, seconds=60)
FOR_A_CROWD = Ration(guesses=300, seconds=300)


def used_up(request: HttpRequest) -> bool:
    """Then the right code is refused too, or the refusal would give the wrong ones away."""
    return any(cache.get(key, 0) >= ration.guesses for key, ration in _rations(request).items())


def count_wrong(request: HttpRequest) -> None:
    for key, ration in _rations(request).items():
        if not cache.add(key, 1, ration.seconds):
            with suppress(ValueError):  # it has just expired
                cache.incr(key)


def join_crowd(response: HttpResponse, classroom_id: int) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(
        CROWD_COOKIE, str(classroom_id), max_age=CROWD_MEMORY, httponly=True, samesite="Lax", secure=secure
    )


def _rations(request: HttpRequest) -> dict[str, Ration]:
    crowd = request.get_signed_cookie(CROWD_COOKIE, default=request.META["REMOTE_ADDR"], max_age=CROWD_MEMORY)
    return {f"guesses:{browser_key(request, 'guesses')}": FOR_A_BROWSER, f"guesses:{crowd}": FOR_A_CROWD}
