"""The students' findings, gathered by kind: who could use help with what, or who has grown in what."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from classrooms.reports.findings import Finding


@dataclass(frozen=True, slots=True)
class Child:
    id: int
    name: str
    finding: Finding | None = None


@dataclass(frozen=True, slots=True)
class Shared:
    finding: Finding  # the best supported, whose title and next step are everyone's
    children: list[Child]


def by_kind(findings: Mapping[int, Sequence[Finding]], names: Mapping[int, str]) -> list[Shared]:
    """The most widely shared first, and within each the best supported."""
    every = [(student, finding) for student, its in findings.items() for finding in its]
    best: dict[str, Finding] = {}
    children = defaultdict(list)
    for student, finding in sorted(every, key=lambda pair: -pair[1].weight):
        best.setdefault(finding.kind, finding)
        children[finding.kind].append(Child(student, names[student], finding))
    return sorted((Shared(best[kind], children[kind]) for kind in best), key=lambda shared: -len(shared.children))
