"""The real settings, with clocks so short that a long fault outlasts them, and hardly any waits."""

from games.rules.terms import Timings
from toutilix_edu.settings import *  # noqa: F403

_CLOCKS = ("vote", "results", "word", "idle", "recall", "level", "countdown", "bid", "finish_name")
_WAITS = ("fair_wait", "put_back_wait", "objection_wait", "read", "verdict", "simultaneous")

TIMINGS = Timings(**dict.fromkeys(_CLOCKS, 6_000), **dict.fromkeys(_WAITS, 50))
FRAMES_PER_SECOND = 1000
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
