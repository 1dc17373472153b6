"""A measure over a few sessions, and how surely it lies to one side of a line."""

from collections.abc import Sequence
from datetime import date
from math import copysign, log, sqrt

from classrooms.analytics.counts import Counts
from classrooms.reports.figures import Figure
from classrooms.reports.history import DatedSession
from classrooms.reports.measures import Measure

Sessions = Sequence[tuple[DatedSession, Counts]]  # oldest first

DAY_TO_DAY = 0.4  # how much a child's skill is taken to vary between sessions, in log odds: about 7 points at 75%
LAST_FEW_SESSIONS = 3


class Stretch:
    __slots__ = ("_points", "_sessions", "figure")

    def __init__(self, measure: Measure, sessions: Sessions) -> None:
        key, total, chances = measure.key, 0, 0
        self._sessions = sessions
        self._points = [counts[key] for _, counts in sessions if key in counts]
        for more, more_chances in self._points:
            total += more
            chances += more_chances
        self.figure = Figure(measure, total, chances, len(self._points))

    @property
    def since(self) -> date:
        return next(session.day for session, counts in self._sessions if self.figure.measure.key in counts)

    def above(self, line: float) -> float:
        """In standard errors, negative if below. A likelihood ratio, which holds for the few chances of a pattern."""
        line = min(max(line, 0.01), 0.99)
        share, chances = self.figure.share, self.figure.chances
        surprise = sum(seen * log(seen / due) for seen, due in ((share, line), (1 - share, 1 - line)) if seen)
        # Chances on one day share that day's luck, so they are worth less than as many on different days.
        same_day = sum(n * n for _, n in self._points) / chances
        worth = chances / (1 + DAY_TO_DAY**2 * line * (1 - line) * same_day)
        return copysign(sqrt(2 * worth * max(surprise, 0)), share - line)

    def last_few(self, fewest_chances: float = 10) -> float:
        """The share in the very latest sessions, which tells whether a need is still there."""
        total = chances = 0
        for number, (more, more_chances) in enumerate(reversed(self._points), start=1):
            total, chances = total + more, chances + more_chances
            if number >= LAST_FEW_SESSIONS and chances >= fewest_chances:
                break
        return total / chances
