"""When each student was last heard from, and what follows from it. None of this is in the log."""

from collections.abc import Collection, Iterable

from games.rules.terms import FEWEST_SEATS, Timings

SHARE_BACK_TO_RESUME = 0.75


class Presence:
    def __init__(self, timings: Timings, listening_since: int) -> None:
        self.timings = timings
        self.listening_since = listening_since  # nobody is blamed for a silence while the server was deaf
        self.resumed_at = 0  # nor for one while the session was paused
        self.heard: dict[int, int] = {}

    def hear(self, student: int, at: int) -> None:
        if at > self.heard.get(student, 0):
            self.heard[student] = at

    def quiet_since(self, student: int) -> int:
        return max(self.heard.get(student, 0), self.listening_since)

    def is_connected(self, student: int, now: int) -> bool:
        return now - self.heard.get(student, 0) < self.timings.silence

    def silent(self, students: Iterable[int], now: int) -> dict[int, int | None]:
        """Those who are not connected, and when each was last heard."""
        heard, cutoff = self.heard, now - self.timings.silence
        return {student: heard.get(student) for student in students if heard.get(student, 0) <= cutoff}

    def is_away(self, student: int, now: int) -> bool:
        return now - max(self.quiet_since(student), self.resumed_at) >= self.timings.away

    def is_outage(self, students: Collection[int], now: int) -> bool:
        """Half of those playing have just fallen silent. A silence that the teacher resumed through is old news."""
        silent = sum(
            self.timings.silence <= now - self.quiet_since(student) <= self.timings.silence + self.timings.outage
            and self.heard.get(student, 0) >= self.resumed_at
            for student in students
        )
        return silent >= max(FEWEST_SEATS, len(students) / 2)

    def is_recovered(self, students: Collection[int], now: int) -> bool:
        return sum(self.is_connected(student, now) for student in students) >= len(students) * SHARE_BACK_TO_RESUME
