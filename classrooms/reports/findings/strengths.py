"""What a child does well. A strength states a count, so it is true however the class does."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from classrooms.reports.findings import advice
from classrooms.reports.findings.finding import Finding
from classrooms.reports.findings.lately import Classmates, Lately
from classrooms.reports.findings.needs import COUNTINGS, RECALLS, ROUNDS
from classrooms.reports.findings.spelling import pattern_strength
from classrooms.reports.measures import FIRST_TRY, LESS_COMMON, PLAYED, RECALL

# Each with the least share that is worth praising
_SKILLS = [
    ([FIRST_TRY], 0.85, advice.FIRST_TRY_STRENGTH),
    ([LESS_COMMON], 0.2, advice.LESS_COMMON_STRENGTH),
    (RECALLS, 0.7, advice.RECALL_STRENGTH),
    (COUNTINGS, 0.85, advice.COUNTING_STRENGTH),
]
_CUED = replace(advice.RECALL_STRENGTH, sentence=advice.RECALLED_WITH_A_CUE)


def strengths(lately: Lately, classmates: Classmates, needs: Collection[Finding]) -> list[Finding]:
    """Those that stand out most in the class come first. Nothing is both a strength and a need."""
    needed = {need.kind for need in needs} | {RECALL.key for need in needs if need.kind in advice.PART_NEEDS}
    skills = [skill for skill in _skills(lately, classmates) if skill.kind not in needed]
    if skills:
        return sorted(skills, key=lambda skill: -skill.weight)
    return [other for other in _smaller_things(lately, needed) if other.kind not in needed][:1]


def _skills(lately: Lately, classmates: Classmates) -> Iterator[Finding]:
    for family, least, said in _SKILLS:
        measure = lately.last_used(family)
        stretch = lately.of(measure)
        if stretch.figure.is_enough and stretch.figure.share >= least:
            weight = stretch.above(classmates.middle(measure) or least)
            yield Finding(_CUED if measure in RECALLS[1:] else said, (stretch.figure,), stretch.since, weight)


def _smaller_things(lately: Lately, needed: set[str]) -> Iterator[Finding]:
    # A child with many misses has unconfirmed ones too, which could be in the pattern that looks perfect.
    if FIRST_TRY.key not in needed and (pattern := pattern_strength(lately)):
        yield pattern
    for measure, said in ((PLAYED, advice.TAKING_PART), (lately.last_used(ROUNDS), advice.NAMES_STRENGTH)):
        if (stretch := lately.of(measure)).figure.total:
            yield Finding(said, (stretch.figure,), stretch.since, weight=0)
