"""For the throwaway server of `toutilix simulate`: the real settings, without the waits that people need."""

from games.rules.terms import Timings
from toutilix_edu.settings import *  # noqa: F403

# Times to think and type stay as they are. Robots do not use them up, and a busy machine then times nobody out.
TIMINGS = Timings(fair_wait=20, put_back_wait=50, objection_wait=20, read=100, verdict=20)
FRAMES_PER_SECOND = 1000
