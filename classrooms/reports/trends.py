"""Whether a share has really changed. The session is the unit of evidence, because children have good and bad days."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean
from typing import Literal

Trend = Literal["too_early", "steady", "rising", "falling"]

FEWEST_SESSIONS = 8
FEWEST_DAYS = 42
FALSE_ALARMS = 0.04  # a little under the 5% promised, because the test is approximate

_Z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2)


def find_trend(sessions: Sequence[tuple[int, int, int]]) -> Trend:
    """A weighted t-test on the slope. Each session, oldest first, is its day's number, its hits and its chances."""
    if len(sessions) < FEWEST_SESSIONS or sessions[-1][0] - sessions[0][0] < FEWEST_DAYS:
        return "too_early"
    days, _, weights = zip(*sessions, strict=True)
    shares = [hits / chances for _, hits, chances in sessions]
    middle_day, mean = fmean(days, weights), fmean(shares, weights)
    points = [(day - middle_day, share - mean, n) for day, share, n in zip(days, shares, weights, strict=True)]
    spread = sum(n * x * x for x, _, n in points)
    slope = sum(n * x * y for x, y, n in points) / spread
    freedom = len(points) - 2
    scatter = sum(n * (y - slope * x) ** 2 for x, y, n in points) / freedom
    # Sessions that happen to line up are no better evidence than coin tosses would be.
    error = sqrt(max(scatter, mean * (1 - mean)) / spread)
    if abs(slope) <= _critical_t(freedom) * error:
        return "steady"
    return "rising" if slope > 0 else "falling"


def _critical_t(freedom: int) -> float:
    """The Cornish–Fisher expansion of Student's t, within 1% from six degrees of freedom on."""
    return _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
