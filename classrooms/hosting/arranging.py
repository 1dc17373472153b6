"""Who sits where. It knows no database, and leaves chance to the order of those who wait."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from classrooms.hosting.separating import NOBODY, Apart, Draft, separate
from games.rules.terms import FEWEST_SEATS, MOST_SEATS

ROOM_FOR_LATECOMERS = 2  # beyond the teacher's table size


@dataclass(frozen=True)
class Wishes:
    groups: Sequence[Sequence[int]] = ()  # who should sit together, whether or not they are here
    apart: Apart = field(default_factory=dict)


@dataclass
class Seating:
    joining: dict[int, int] = field(default_factory=dict)  # student to table
    new_tables: list[list[int]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.joining or self.new_tables)


def arrange(
    waiting: Sequence[int],
    tables: Mapping[int, Sequence[int]],
    finished: Collection[int],
    table_size: int,
    squeeze: bool,
    wishes: Wishes | None = None,
) -> Seating:
    """Seat groups together, fill the gaps, and split the others evenly. One left over may `squeeze` in.

    Nobody sits alone or with someone to be kept apart from: a student for whom that leaves no place goes on waiting.
    """
    wishes, students = wishes or Wishes(), list(waiting)
    apart, most = wishes.apart, _widened(table_size) if squeeze else table_size
    while True:
        in_play = [
            Draft(most, id=table, seated=seated, finished=table in finished)
            for table, seated in tables.items()
            if seated and (squeeze or table not in finished)
        ]
        drafts, planned, left = _draft(students, in_play, table_size, wishes.groups)
        clashes = any(not draft.suits(student, apart) for draft in drafts for student in draft.coming)
        if not clashes and not (left and len(drafts) > len(in_play)):
            return _seating(drafts)
        if separated := separate(students, drafts, apart, planned, _widened(table_size)):
            return _seating(separated)
        students.remove(_hardest_to_seat(students, in_play, apart))


def split_evenly(students: Sequence[int], table_size: int) -> list[list[int]]:
    count = min(-(-len(students) // table_size), len(students) // FEWEST_SEATS)
    return [list(students[first::count]) for first in range(count)]


def _widened(size: int) -> int:
    return min(size + ROOM_FOR_LATECOMERS, MOST_SEATS)


def _draft(
    waiting: Sequence[int],
    in_play: list[Draft],
    table_size: int,
    groups: Sequence[Sequence[int]],
) -> tuple[list[Draft], set[int], list[int]]:
    """The seating if no pair were kept apart, those in it who sit with their group, and those left out of it."""
    playing = [draft for draft in in_play if not draft.finished]
    full_at = dict.fromkeys(playing, table_size)
    new: list[Draft] = []
    homes = _homes(groups, playing)
    for number, group in enumerate(groups):
        here, most = [student for student in waiting if student in group], _widened(max(len(group), table_size))
        if here and (home := homes.get(number)):
            room = max(most - home.size, 0)
            home.coming += here[:room]
            home.most, here = max(home.most, home.size), here[room:]
        for students in split_evenly(here, MOST_SEATS):
            new.append(Draft(most, students))
            full_at[new[-1]] = len(group) if len(group) <= MOST_SEATS else table_size  # absentees leave gaps
    planned = {student for draft in full_at for student in draft.coming}

    left = [student for student in waiting if student not in planned]
    while left and (gaps := [draft for draft, full in full_at.items() if draft.size < full]):
        min(gaps, key=lambda draft: draft.size).coming.append(left.pop())
    if len(left) >= FEWEST_SEATS:
        new += [Draft(_widened(table_size), students) for students in split_evenly(left, table_size)]
        left = []
    elif left and (roomy := [draft for draft in [*in_play, *new] if draft.size < draft.most]):
        min(roomy, key=lambda draft: (draft.finished, draft.size)).coming.append(left.pop())
    return [*in_play, *new], planned, left


def _homes(groups: Sequence[Sequence[int]], playing: Sequence[Draft]) -> dict[int, Draft]:
    """The table of each group that has one: where it has the most members, and no other group has more."""
    group_of = {student: number for number, group in enumerate(groups) for student in group}
    claims = []
    for draft in playing:
        members = Counter(group_of[student] for student in draft.seated if student in group_of)
        claims += [(count, number, draft) for number, count in members.items() if count == max(members.values())]
    return {number: draft for _, number, draft in sorted(claims, key=lambda claim: claim[0])}


def _hardest_to_seat(students: Sequence[int], in_play: Sequence[Draft], apart: Apart) -> int:
    def chances(student: int) -> tuple[int, int]:
        avoided = apart.get(student, NOBODY)
        tables = sum(len(draft.seated) < draft.most and avoided.isdisjoint(draft.seated) for draft in in_play)
        return tables, -len(avoided & set(students))

    return min(students, key=chances)


def _seating(drafts: Sequence[Draft]) -> Seating:
    return Seating(
        joining={student: draft.id for draft in drafts if draft.id is not None for student in draft.coming},
        new_tables=[draft.coming for draft in drafts if draft.id is None and draft.coming],
    )
