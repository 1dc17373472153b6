"""Trends as findings, each with the first third of its sessions beside the last third."""

from collections.abc import Iterator
from dataclasses import replace

from classrooms.reports.figures import Series
from classrooms.reports.findings import advice
from classrooms.reports.findings.finding import Advice, Finding
from classrooms.reports.findings.spelling import is_often_missed
from classrooms.reports.findings.spelling_advice import PATTERN_GROWTH
from classrooms.reports.findings.stretch import Stretch
from classrooms.reports.history import Tallies
from classrooms.reports.measures import CUED_RECALLS, FIRST_TRY, LESS_COMMON, LETTERS, PATTERNS, RECALL, Measure
from classrooms.reports.trends import FEWEST_SESSIONS

# What to say if it rises, and the need if it falls. A cue is taken away from a child who improves, and the names that
# come to mind are no skill, so neither falls into a need.
_WATCHED: list[tuple[Measure, Advice, Advice | None]] = [
    (FIRST_TRY, advice.FIRST_TRY_GROWTH, advice.FIRST_TRY_NEED),
    (LESS_COMMON, advice.LESS_COMMON_GROWTH, advice.LESS_COMMON_NEED),
    (RECALL, advice.RECALL_GROWTH, advice.RECALL_NEED),
    *((measure, advice.CUED_RECALL_GROWTH, None) for measure in CUED_RECALLS),
    *((measure, advice.LETTERS_GROWTH, None) for measure in LETTERS),
]


def changes(tallies: Tallies) -> tuple[list[Finding], list[Finding]]:
    """Growth, and needs that a falling trend shows."""
    growth, falls = list(_patterns_outgrown(tallies)), list[Finding]()
    for measure, rising, falling in _WATCHED:
        trend = Series(measure, tallies).trend
        if trend == "rising":
            growth += _change(measure, tallies, rising, direction=1)
        elif trend == "falling" and falling:
            falls += _change(measure, tallies, replace(falling, sentence=advice.FELL), direction=-1)
    return sorted(growth, key=lambda finding: -finding.weight), falls


def _patterns_outgrown(tallies: Tallies) -> Iterator[Finding]:
    """Only one that was a need at first, or sixteen patterns would be sixteen more chances of a false trend."""
    story = [item for item in tallies.items() if FIRST_TRY.key in item[1]]
    if len(story) >= FEWEST_SESSIONS:
        first = story[: len(story) // 3]
        missed = {key for _, counts in first for key, (total, _) in counts.items() if total}
        for pattern, measure in PATTERNS.items():
            was_a_need = measure.key in missed and is_often_missed(pattern, Stretch(measure, first))
            if was_a_need and Series(measure, tallies).trend == "falling":
                yield from _change(measure, tallies, PATTERN_GROWTH[pattern], direction=-1)


def _change(measure: Measure, tallies: Tallies, said: Advice, direction: int) -> Iterator[Finding]:
    sessions = [item for item in tallies.items() if measure.key in item[1]]
    third = round(len(sessions) / 3)
    before, now = Stretch(measure, sessions[:third]).figure, Stretch(measure, sessions[-third:])
    if before.is_enough and now.figure.is_enough and (weight := direction * now.above(before.share)) > 0:
        context = f"{before.basis} in the first {third} sessions, and {now.figure.basis} in the last {third}."
        yield Finding(said, (now.figure, before), now.since, weight, {"before": before.value}, context)
