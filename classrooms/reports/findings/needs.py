"""A need is a figure that is surely under a line, and still under it in the last few sessions."""

from collections.abc import Iterator
from dataclasses import replace
from math import sqrt

from classrooms.reports.figures import Figure, TakingPart
from classrooms.reports.findings import advice
from classrooms.reports.findings.finding import Advice, Finding
from classrooms.reports.findings.lately import Classmates, Lately
from classrooms.reports.findings.spelling import Miss, most_missed, pattern_needs
from classrooms.reports.findings.stretch import Stretch
from classrooms.reports.measures import CUED_RECALLS, FIRST_TRY, LESS_COMMON, MEASURES, PLAYED, RECALL, Measure

SURE = 2.0  # standard errors
FEWEST_SESSIONS = 2  # one bad day is not a need

# The lines. Children of 7 and of 14 share no standard, so most are drawn from the class middle.
FIRST_TRY_GAP = 0.10
RECALL_GAP = 0.15
NAMES_GAP = 0.20
PART_GAP = 0.10  # under the child's own other parts, beyond the class's usual dip
OF_LESS_COMMON = 0.5
OF_AN_EVEN_SHARE = 0.75
COUNTING = 0.7

RECALLS = [RECALL, *CUED_RECALLS]
COUNTINGS = [MEASURES["counting_1"], MEASURES["counting_2"]]
ROUNDS = [MEASURES["rounds_1"], MEASURES["rounds_2"]]
_PARTS = [MEASURES[key] for key in advice.PART_NEEDS]
_OTHER_PARTS = replace(RECALL, title="The other parts of the story")


def literacy_needs(lately: Lately, classmates: Classmates, misses: list[Miss]) -> list[Finding]:
    patterns = pattern_needs(lately, misses)
    needs = [
        *patterns,
        *_first_tries(lately, classmates, misses, patterns),
        *_everyday_words(lately, classmates),
        *(list(_parts(lately, classmates)) or _recall(lately, classmates)),
        *_under(COUNTING, lately.of(lately.last_used(COUNTINGS)), advice.COUNTING_NEED),
        *_names(lately, classmates),
    ]
    return sorted(needs, key=lambda need: -need.weight)


def turns_need(lately: Lately) -> Iterator[Finding]:
    """The child's words out of all the words that were played while the child was at the table."""
    shared = [(session, counts) for session, counts in lately.story if "share" in counts]
    played = [(session, counts.get(PLAYED.key, (0, 0))[0], counts["share"][1]) for session, counts in shared]
    stretch = Stretch(PLAYED, [(session, {PLAYED.key: (own, max(own, every))}) for session, own, every in played])
    if (part := TakingPart.of(dict(shared))).even_share:
        for need in _under(OF_AN_EVEN_SHARE * part.even_share / stretch.figure.chances, stretch, advice.TURNS_NEED):
            yield replace(need, blanks={"even": part.shown_share})


def _under(line: float, stretch: Stretch, said: Advice, context: str = "") -> Iterator[Finding]:
    figure = stretch.figure
    if figure.is_enough and figure.sessions >= FEWEST_SESSIONS and figure.share < line:
        weight = -stretch.above(line)
        if weight >= SURE and stretch.last_few() < line:
            compared = context and f"That is {figure.value}. {context}"
            yield Finding(said, (figure,), stretch.since, weight, context=compared)


def _first_tries(lately: Lately, classmates: Classmates, misses: list[Miss], named: list[Finding]) -> Iterator[Finding]:
    """Left unsaid where one pattern explains most of the misses."""
    if (middle := classmates.middle(FIRST_TRY)) is not None:
        for need in _under(middle - FIRST_TRY_GAP, lately.of(FIRST_TRY), advice.FIRST_TRY_NEED, _beside(middle)):
            if all(2 * pattern.figure.total < need.figure.chances - need.figure.total for pattern in named):
                yield replace(need, missed=most_missed(misses))


def _everyday_words(lately: Lately, classmates: Classmates) -> Iterator[Finding]:
    if middle := classmates.middle(LESS_COMMON):
        yield from _under(middle * OF_LESS_COMMON, lately.of(LESS_COMMON), advice.LESS_COMMON_NEED, _beside(middle))


def _recall(lately: Lately, classmates: Classmates) -> Iterator[Finding]:
    """A cue only makes recall easier, so a cued figure can fairly be held to the line of those who have none."""
    if (middle := classmates.middle(RECALL)) is None:
        return
    measure = lately.last_used(RECALLS)
    if measure is RECALL:
        said, context = advice.RECALL_NEED, f"{_beside(middle)} A recall cue, among the child’s supports, may help."
    else:
        said = replace(advice.RECALL_NEED, sentence=advice.RECALLED_WITH_A_CUE)
        context = f"The class middle over these weeks is {middle:.0%}, with no cue."
    yield from _under(middle - RECALL_GAP, lately.of(measure), said, context)


def _parts(lately: Lately, classmates: Classmates) -> Iterator[Finding]:
    if lately.last_used(RECALLS) is not RECALL:
        return
    whole = lately.of(RECALL).figure
    for part in _PARTS:
        own = lately.of(part).figure
        others = Figure(_OTHER_PARTS, whole.total - own.total, whole.chances - own.chances, whole.sessions)
        if not others.is_enough:
            continue
        line = others.share - PART_GAP - _usual_dip(part, classmates)
        for need in _under(line, lately.of(part), advice.PART_NEEDS[part.key]):
            weight = need.weight / sqrt(1 + own.chances / others.chances)  # this line is itself uncertain
            if weight >= SURE:
                yield replace(need, figures=(own, others), weight=weight, blanks={"elsewhere": others.value})


def _usual_dip(part: Measure, classmates: Classmates) -> float:
    """Nearly everyone remembers the middle of a list least."""
    own = classmates.middle(part)
    others = [middle for other in _PARTS if other is not part and (middle := classmates.middle(other)) is not None]
    return max(0.0, sum(others) / len(others) - own) if others and own is not None else PART_GAP


def _names(lately: Lately, classmates: Classmates) -> Iterator[Finding]:
    measure = lately.last_used(ROUNDS)
    if (middle := classmates.middle(measure)) is not None:
        yield from _under(middle - NAMES_GAP, lately.of(measure), advice.NAMES_NEED, _beside(middle))


def _beside(middle: float) -> str:
    return f"The class middle over these weeks is {middle:.0%}."
