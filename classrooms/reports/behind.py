"""Which sessions a figure rests on. A link says so in its query, and opens those sessions' words and no others."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from classrooms.reports.figures import Series, counted
from classrooms.reports.findings import Finding
from classrooms.reports.findings.advice import PART_NEEDS
from classrooms.reports.history import DatedSession, Tallies
from classrooms.reports.measures import MEASURES, PLAYED, Measure


class Proof(NamedTuple):
    """A link from a finding to the child's own words."""

    label: str
    key: str
    query: str


def proofs_of(finding: Finding, tallies: Tallies) -> Iterator[Proof]:
    """A finding rests on the sessions since its day. Growth sets them against the first ones."""
    measure = finding.figure.measure
    others = [MEASURES[key] for key in PART_NEEDS if key != measure.key] if finding.kind in PART_NEEDS else []
    for each in (measure, *others):
        sessions = _with_a_chance(each, tallies)
        since = [session for session in sessions if session.day >= finding.since]
        if lately := since[-finding.figure.sessions :] if each is measure else since:
            yield _proof(each.title, each, tallies, lately, "last")
    for before in finding.figures[1:]:
        if before.measure is measure:
            yield _proof("At first", measure, tallies, _with_a_chance(measure, tallies)[: before.sessions], "first")


def _with_a_chance(measure: Measure, tallies: Tallies) -> list[DatedSession]:
    return [session for session, counts in tallies.items() if measure.key in counts]


def _proof(title: str, measure: Measure, tallies: Tallies, sessions: list[DatedSession], end: str) -> Proof:
    figure = Series(measure, {session: tallies[session] for session in sessions}).overall
    basis = str(figure.total) if measure is PLAYED else figure.basis
    label = f"{title}: {basis}{' missed' if measure.counts_misses else ''}"
    return Proof(label, measure.key, f"?{end}={len(sessions)}")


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
