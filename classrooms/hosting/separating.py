"""Reworks a draft of the seating so that no pair to be kept apart shares a table. It knows no database."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace

from games.rules.terms import FEWEST_SEATS

Apart = Mapping[int, Set[int]]

MOST_STEPS = 800  # this is graph coloring, so a search must be able to give up
NOBODY: Set[int] = frozenset()


@dataclass(eq=False)
class Draft:
    """A table as it would be. One that has no id is yet to open."""

    most: int
    coming: list[int] = field(default_factory=list)
    id: int | None = None
    seated: Sequence[int] = ()
    finished: bool = False

    @property
    def size(self) -> int:
        return len(self.seated) + len(self.coming)

    def suits(self, student: int, apart: Apart) -> bool:
        avoided = apart.get(student, NOBODY)
        return avoided.isdisjoint(self.seated) and avoided.isdisjoint(self.coming)


def separate(
    students: Sequence[int], drafts: Sequence[Draft], apart: Apart, planned: Set[int], most: int
) -> list[Draft] | None:
    """Seat them all, disturbing the least: swaps before other sizes, and the `planned` only if others will not do."""
    present = {*students, *(student for draft in drafts for student in draft.seated)}
    hardest_first = sorted(students, key=lambda student: -len(apart.get(student, NOBODY) & present))
    same_sizes = [replace(draft, most=draft.size) for draft in drafts]
    any_sizes = [*drafts, *(Draft(most) for _ in range(len(students) // FEWEST_SEATS))]
    for pinned in [planned, NOBODY] if planned else [NOBODY]:
        for tables in (same_sizes, any_sizes):
            search = _Search(tables, apart, pinned)
            if search.seat(sorted(hardest_first, key=lambda student: student not in pinned)):
                return search.tables
    return None


class _Search:
    """Backtracking, in which each student tries the drafted table first."""

    def __init__(self, drafts: Sequence[Draft], apart: Apart, pinned: Set[int]) -> None:
        self.tables = [replace(draft, coming=[]) for draft in drafts]
        pairs = list(zip(self.tables, drafts, strict=True))
        self._homes = {student: table for table, draft in pairs for student in draft.coming}
        self._drafted_sizes = {table: draft.size for table, draft in pairs}
        self._surplus = dict.fromkeys(self.tables, 0)  # students moved to a table, less those moved from it
        self._apart, self._pinned = apart, pinned
        self._steps_left = MOST_STEPS

    def seat(self, students: Sequence[int]) -> bool:
        self._steps_left -= 1
        if self._strands_someone(students):
            return False
        if not students:
            return True
        student = students[0]
        for table in self._options(student):
            if self._steps_left < 0:
                break
            table.coming.append(student)
            self._count_move(student, table, 1)
            if self.seat(students[1:]):
                return True
            self._count_move(student, table, -1)
            table.coming.pop()
        return False

    def _options(self, student: int) -> Iterator[Draft]:
        def fits(table: Draft) -> bool:
            return table.size < table.most and table.suits(student, self._apart)

        home = self._homes.get(student)
        if home and fits(home):
            yield home
        if student in self._pinned:
            return
        spares = [table for table in self.tables if not table.size and not self._drafted_sizes[table]]
        others = [table for table in self.tables if table.size or self._drafted_sizes[table]] + spares[:1]
        yield from sorted((table for table in others if table is not home and fits(table)), key=self._reluctance)

    def _reluctance(self, table: Draft) -> tuple[bool, int, bool, int]:
        drafted = self._drafted_sizes[table]
        return table.finished, self._surplus[table] if drafted else 0, not drafted and not table.size, drafted

    def _count_move(self, student: int, table: Draft, change: int) -> None:
        self._surplus[table] += change
        if home := self._homes.get(student):
            self._surplus[home] -= change

    def _strands_someone(self, to_come: Sequence[int]) -> bool:
        alone = [table.coming[0] for table in self.tables if len(table.coming) == 1 and not table.seated]
        return len(alone) > len(to_come) or any(
            all(other in self._apart.get(student, NOBODY) for other in to_come) for student in alone
        )
