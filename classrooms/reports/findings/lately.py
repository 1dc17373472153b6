"""The sessions that needs and strengths rest on, and what is ordinary in the class."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property
from statistics import median

from classrooms.reports.findings.stretch import Sessions, Stretch
from classrooms.reports.history import History, Tallies
from classrooms.reports.measures import Measure

SESSIONS = 12  # of each game
LONGEST = timedelta(weeks=16)  # back from the class's last session, so that a game no longer played says nothing
FEWEST_FOR_A_MIDDLE = 4


class Lately:
    """One student's latest sessions of each game."""

    def __init__(self, tallies: Tallies, last_day: date) -> None:
        first_day = last_day - LONGEST
        recent = [item for item in tallies.items() if item[0].day >= first_day]
        self.story: Sessions = [item for item in recent if item[0].game == "story"][-SESSIONS:]
        self.names: Sessions = [item for item in recent if item[0].game == "wes-x-can"][-SESSIONS:]
        self._stretches: dict[str, Stretch] = {}

    def of(self, measure: Measure) -> Stretch:
        if measure.key not in self._stretches:
            self._stretches[measure.key] = Stretch(measure, self._sessions(measure))
        return self._stretches[measure.key]

    def last_used(self, family: Sequence[Measure]) -> Measure:
        """The cue or level that the child plays with now."""
        for _, counts in reversed(self._sessions(family[0])):
            if used := [measure for measure in family if measure.key in counts]:
                return max(used, key=lambda measure: counts[measure.key][1])
        return family[0]

    def _sessions(self, measure: Measure) -> Sessions:
        return self.names if measure.source == "names" else self.story


class Classmates:
    def __init__(self, history: History) -> None:
        self._history = history
        self._last_day = max((session.day for session in history.sessions.values()), default=date.min + LONGEST)
        self._middles: dict[str, float | None] = {}

    @cached_property
    def _lately(self) -> dict[int, Lately]:
        return {student: Lately(tallies, self._last_day) for student, tallies in self._history.by_student.items()}

    def lately(self, student_id: int) -> Lately:
        """With what the student brought from other classrooms, which is part of no class middle."""
        if student_id in self._lately and student_id not in self._history.brought:
            return self._lately[student_id]
        return Lately(self._history.of(student_id), self._last_day)

    def middle(self, measure: Measure) -> float | None:
        if measure.key not in self._middles:
            figures = (lately.of(measure).figure for lately in self._lately.values())
            shares = [figure.share for figure in figures if figure.is_enough]
            self._middles[measure.key] = median(shares) if len(shares) >= FEWEST_FOR_A_MIDDLE else None
        return self._middles[measure.key]
