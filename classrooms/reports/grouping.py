"""Tables for a whole class, at which those who share a need sit together. It knows no database and no chance."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from classrooms.hosting.arranging import split_evenly
from classrooms.hosting.separating import NOBODY, Apart, Draft, separate

FEWEST_SHARING = 2

Needs = Mapping[int, Sequence[str]]  # every student's kinds of need, the best supported first


@dataclass(frozen=True, slots=True)
class Table:
    students: list[int]
    need: str = ""


def group_by_need(needs: Needs, table_size: int, apart: Apart) -> list[Table]:
    """Tables with a need come first. There are none if the pairs to keep apart leave no way to seat everyone."""
    sizes = [len(table) for table in split_evenly(list(needs), table_size)]
    waiting, drafts, kinds = dict(needs), [], []
    for place, size in enumerate(sizes):
        kind, sharing = _most_shared(waiting, apart)
        sharing = sharing[: _how_many(len(sharing), size, is_last=place == len(sizes) - 1)]
        waiting = {student: its for student, its in waiting.items() if student not in sharing}
        drafts.append(Draft(max(size, table_size), sharing))
        kinds.append(kind)
    planned, others = needs.keys() - waiting.keys(), list(waiting)
    for draft, size in zip(drafts, sizes, strict=True):
        draft.coming += [others.pop(0) for _ in range(size - draft.size)]
    seated = separate(list(needs), drafts, apart, planned, table_size) or []
    kinds += [""] * len(seated)  # keeping pairs apart can open more tables
    tables = [_table(draft.coming, kind, needs) for draft, kind in zip(seated, kinds, strict=False) if draft.coming]
    return sorted(tables, key=lambda table: (not table.need, kinds.index(table.need)))


def _most_shared(waiting: Needs, apart: Apart) -> tuple[str, list[int]]:
    """A student's second need weighs half of the first, so that most sit down to what they need most."""
    sharing = defaultdict[str, list[int]](list)
    ranked = sorted((rank, student, kind) for student, kinds in waiting.items() for rank, kind in enumerate(kinds))
    weights = defaultdict[str, float](float)
    for rank, student, kind in ranked:
        if apart.get(student, NOBODY).isdisjoint(sharing[kind]):
            sharing[kind].append(student)
            weights[kind] += 1 / (rank + 1)
    shared = [kind for kind, students in sharing.items() if len(students) >= FEWEST_SHARING]
    best = max(shared, key=weights.__getitem__, default="")
    return best, sharing[best]


def _how_many(sharing: int, size: int, is_last: bool) -> int:
    """Five at tables of four sit as three and two, so that the fifth has a group too."""
    return size - 1 if sharing == size + 1 and size > FEWEST_SHARING and not is_last else size


def _table(students: list[int], kind: str, needs: Needs) -> Table:
    sharing = [student for student in students if kind in needs[student]]
    return Table(students, kind if len(sharing) >= FEWEST_SHARING else "")
