"""The students' findings, gathered by kind: who could use help with what, or who has grown in what."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from classrooms.models import Student
from classrooms.reports.findings import Finding
from classrooms.reports.student import supports_of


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
