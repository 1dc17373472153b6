"""Which sessions a figure rests on. A link says so in its query, and opens those sessions' words and no others."""

from collections.abc import Mapping

from classrooms.reports.figures import Figure, Series, counted
from classrooms.reports.history import DatedSession, Tallies


def query_for(figure: Figure, tallies: Tallies) -> str:
    """A figure covers all of its measure's sessions, or the last few, or the first few."""
    sessions = [session for session, counts in tallies.items() if figure.measure.key in counts]
    if figure.sessions >= len(sessions):
        return ""
    latest = Series(figure.measure, {each: tallies[each] for each in sessions[len(sessions) - figure.sessions :]})
    is_latest = (latest.overall.total, latest.overall.chances) == (figure.total, figure.chances)
    return f"?{'last' if is_latest else 'first'}={figure.sessions}"


def chosen_sessions(latest_first: list[DatedSession], query: Mapping[str, object]) -> tuple[list[DatedSession], str]:
    """With what to call them. A query that no longer fits, after a correction or a change of dates, chooses all."""
    for place, session in enumerate(latest_first, start=1):
        if query.get("session") == str(session.id):
            return [session], session.label
        if query.get("last") == str(place):
            return latest_first[:place], _called("Last", place)
        if query.get("first") == str(place):
            return latest_first[-place:], _called("First", place)
    return latest_first, "In all"


def _called(end: str, number: int) -> str:
    return f"{end} {counted(number, 'session') if number > 1 else 'session'}"
