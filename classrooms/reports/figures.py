"""A measure's value, with what it rests on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from django.template.defaultfilters import pluralize

from classrooms.analytics.story.evidence import WHOLE_SHARE
from classrooms.reports.history import DatedSession, Tallies, sum_of
from classrooms.reports.measures import Measure
from classrooms.reports.trends import Trend, find_trend

Z_95 = 1.96
TREND_LABELS = {
    "too_early": "too early for a trend",
    "steady": "no clear change",
    "rising": "▲ rising",
    "falling": "▼ falling",
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{pluralize(number)}"


@dataclass(slots=True)
class Figure:
    measure: Measure
    total: int
    chances: int
    sessions: int

    @property
    def is_enough(self) -> bool:
        return self.chances >= self.measure.enough

    @property
    def share(self) -> float:
        return self.total / (self.chances * self.measure.most)

    @property
    def value(self) -> str:
        if not self.is_enough:
            return "not enough yet" if self.chances else "no chance to"
        return self.measure.show(self.share)

    @property
    def basis(self) -> str:
        chances = counted(self.chances, self.measure.noun)
        if self.measure.most > 1:
            return f"{counted(self.total, 'letter')} in {chances}"
        return f"{self.total:,} of {chances}"

    @property
    def likely_range(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share."""
        n, share = self.chances * self.measure.most, self.share
        middle = share + Z_95**2 / (2 * n)
        reach = Z_95 * sqrt(share * (1 - share) / n + (Z_95 / (2 * n)) ** 2)
        scale = 1 + Z_95**2 / n
        return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)


@dataclass(frozen=True, slots=True)
class TakingPart:
    played: int
    even_share: float

    @classmethod
    def of(cls, tallies: Tallies) -> "TakingPart":
        return cls(sum_of(tallies, "played"), sum_of(tallies, "share") / WHOLE_SHARE)

    @property
    def shown_share(self) -> int:
        """Halves are common here, and go up, as they do in a template. Python would round 2.5 down."""
        return int(self.even_share + 0.5)


class Series:
    """One measure, over the sessions that gave a chance at it."""

    def __init__(self, measure: Measure, tallies: Tallies, students: int = 1) -> None:
        self.measure = measure
        self.points = [(session, *counts[measure.key]) for session, counts in tallies.items() if measure.key in counts]
        self._recent = measure.recent * students

    @cached_property
    def overall(self) -> Figure:
        total, chances = sum(point[1] for point in self.points), sum(point[2] for point in self.points)
        return Figure(self.measure, total, chances, len(self.points))

    @cached_property
    def latest(self) -> Figure:
        figure = Figure(self.measure, 0, 0, 0)
        for _, total, chances in reversed(self.points):
            if figure.chances >= self._recent:
                break
            figure = Figure(self.measure, figure.total + total, figure.chances + chances, figure.sessions + 1)
        return figure

    @cached_property
    def trend(self) -> Trend:
        most = self.measure.most
        sessions = [(session.day.toordinal(), total, chances * most) for session, total, chances in self.points]
        return find_trend(sessions, self.measure.false_rises)

    @property
    def trend_label(self) -> str:
        return TREND_LABELS[self.trend]

    def rolling(self) -> Iterator[tuple[DatedSession, Figure]]:
        """What `latest` was after each session."""
        return ((session, Figure(self.measure, *sums)) for session, *sums in self._windows())

    def shares(self) -> list[tuple[DatedSession, float]]:
        """The shares of `rolling` that rest on enough. A class has thousands, so no `Figure` is made."""
        enough, most = self.measure.enough, self.measure.most
        return [(session, total / (n * most)) for session, total, n, _ in self._windows() if n >= enough]

    def _windows(self) -> Iterator[tuple[DatedSession, int, int, int]]:
        first = total = chances = 0
        for last, (session, more, more_chances) in enumerate(self.points):
            total, chances = total + more, chances + more_chances
            while chances - self.points[first][2] >= self._recent:
                total, chances, first = total - self.points[first][1], chances - self.points[first][2], first + 1
            yield session, total, chances, last - first + 1
