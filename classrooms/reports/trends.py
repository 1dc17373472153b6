"""Whether a share has really changed. The session is the unit of evidence, because children have good and bad days."""

from collections.abc import Sequence
from functools import cache
from math import sqrt
from statistics import NormalDist
from typing import Literal

Trend = Literal["too_early", "steady", "rising", "falling"]

FEWEST_SESSIONS = 8
FEWEST_DAYS = 42
# A steady student may be given a trend 5% of the time, in all measures and both directions together. The two measures
# that get 15 words a session need most of that to find a rise.
FALSE_RISES_IN_WORDS = 0.0165
FALSE_ALARMS = 0.002


def find_trend(sessions: Sequence[tuple[int, int, int]], false_rises: float = FALSE_ALARMS) -> Trend:
    """A weighted t-test on the slope. Each session, oldest first, is its day's number, its hits and its chances."""
    if len(sessions) < FEWEST_SESSIONS or sessions[-1][0] - sessions[0][0] < FEWEST_DAYS:
        return "too_early"
    n = hit = x = xx = xy = yy = 0.0  # sums, weighted by chances, of the days (x) and the shares (y)
    for day, hits, chances in sessions:
        since = day - sessions[0][0]
        n, hit, x = n + chances, hit + hits, x + chances * since
        xx, xy, yy = xx + chances * since * since, xy + hits * since, yy + hits * hits / chances
    mean, spread = hit / n, xx - x * x / n
    slope = (xy - x * mean) / spread
    freedom = len(sessions) - 2
    scatter = (yy - hit * mean - slope * slope * spread) / freedom
    # Sessions that happen to line up are no better evidence than coin tosses would be.
    error = sqrt(max(scatter, mean * (1 - mean)) / spread)
    if abs(slope) <= _critical_t(freedom, false_rises if slope > 0 else FALSE_ALARMS) * error:
        return "steady"
    return "rising" if slope > 0 else "falling"


@cache
def _critical_t(freedom: int, false_alarms: float) -> float:
    """The Cornish–Fisher expansion of Student's t, within 3% from six degrees of freedom on."""
    z = NormalDist().inv_cdf(1 - false_alarms)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
