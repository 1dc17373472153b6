"""The embedded server's real settings, without the waits and the rate limit that would hold robots back."""

from games.rules.terms import Timings
from toutilix_edu.settings import *  # noqa: F403

TIMINGS = Timings(fair_wait=0, put_back_wait=0, objection_wait=0, read=0, verdict=0)
FRAMES_PER_SECOND = 100_000
