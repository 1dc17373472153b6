"""The students' findings, gathered by kind: who could use help with what, or who has grown in what."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from classrooms.models import Student
from classrooms.reports.findings import Finding, advice
from classrooms.reports.findings.finding import Advice
from classrooms.reports.findings.lately import Classmates
from classrooms.reports.history import History
from classrooms.reports.measures import FIRST_TRY, RECALL, Measure
from classrooms.reports.student import supports_of

# A class middle under these is worth a word, since it hides the needs that are judged against it.
LOW_MIDDLES = [(FIRST_TRY, 0.7, advice.FIRST_TRY_NEED), (RECALL, 0.5, advice.RECALL_NEED)]


@dataclass(frozen=True, slots=True)
class Child:
    id: int
    name: str
    finding: Finding | None = None
    support: str = ""  # that touches the finding's figure


@dataclass(frozen=True, slots=True)
class Shared:
    finding: Finding  # the best supported, whose title and next step are everyone's
    children: list[Child]


@dataclass(frozen=True, slots=True)
class LowMiddle:
    measure: Measure
    shown: str
    advice: Advice


def low_middles(history: History) -> list[LowMiddle]:
    classmates = Classmates(history)
    return [
        LowMiddle(measure, measure.show(middle), said)
        for measure, line, said in LOW_MIDDLES
        if (middle := classmates.middle(measure)) is not None and middle < line
    ]


def by_kind(findings: Mapping[Student, Sequence[Finding]], names: Mapping[int, str]) -> list[Shared]:
    """The most widely shared first, and within each the best supported."""
    every = [(student, finding) for student, its in findings.items() for finding in its]
    best: dict[str, Finding] = {}
    children = defaultdict(list)
    for student, finding in sorted(every, key=lambda pair: -pair[1].weight):
        best.setdefault(finding.kind, finding)
        support = supports_of(student)[finding.figure.measure.source]
        children[finding.kind].append(Child(student.pk, names[student.pk], finding, support))
    return sorted((Shared(best[kind], children[kind]) for kind in best), key=lambda shared: -len(shared.children))
