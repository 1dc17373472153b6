from itertools import combinations
from random import Random

import pytest

from classrooms.hosting.arranging import Wishes, arrange, split_evenly


def wishes(groups=(), pairs=()):
    apart = {}
    for one, other in pairs:
        apart.setdefault(one, set()).add(other)
        apart.setdefault(other, set()).add(one)
    return Wishes(groups, apart)


def after(waiting, tables=None, table_size=4, squeeze=True, finished=(), **wished):
    """Every table once those who wait are seated, checked for what must always hold."""
    tables = {table: list(seated) for table, seated in (tables or {}).items()}
    seating = arrange(waiting, tables, finished, table_size, squeeze, wishes(**wished))
    for student, table in seating.joining.items():
        tables[table].append(student)
    result = [*tables.values(), *seating.new_tables]
    seated = [student for table in result for student in table]
    assert len(seated) == len(set(seated))
    assert all(2 <= len(table) <= 8 for table in result)
    newcomers = set(waiting)
    assert not [
        pair
        for pair in wished.get("pairs", ())
        for table in result
        if newcomers & set(pair) and set(pair) <= set(table)
    ]
    return result


def spelled(tables):
    return ["".join(sorted(table)) for table in tables]


def everyone(tables):
    return sorted(student for table in tables for student in table)


def random_pairs(random, students, count):
    pairs = list(combinations(students, 2))
    return random.sample(pairs, min(count, len(pairs)))


@pytest.mark.parametrize("table_size", range(2, 9))
def test_any_class_is_split_evenly_with_nobody_alone(table_size):
    for count in range(2, 61):
        tables = after(range(count), table_size=table_size, squeeze=False)
        sizes = [len(table) for table in tables]
        assert everyone(tables) == list(range(count))
        assert max(sizes) <= max(table_size, 3)
        assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize(
    ("waiting", "tables", "options", "expected"),
    [
        ("x", "abcd efg", {}, "abcd efgx"),
        ("x", "abcde fghi", {}, "abcde fghix"),
        ("x", "abcd", {"squeeze": False}, "abcd"),
        ("x", "abcd ef", {"finished": {1}}, "abcdx ef"),
        ("x", "abcd", {"finished": {0}}, "abcdx"),
        ("x", "abcdef", {}, "abcdef"),
        ("xy", "abcd", {}, "abcd xy"),
        # A planned table is joined at once, even when it is full, unless it has finished.
        ("x", "abcd ef", {"groups": ["abcdx"], "squeeze": False}, "abcdx ef"),
        ("xy", "abcd ef", {"groups": ["abxy"]}, "abcdxy ef"),
        ("x", "abcd efg", {"groups": ["abcdx"], "finished": {0}}, "abcd efgx"),
        ("xy", "abcw", {"groups": ["abc", "wxy"]}, "abcw xy"),
        ("x", "abcdefgh ij", {"groups": ["abcdefgx"]}, "abcdefgh ijx"),
        # Pairs
        ("x", "ab cde", {"pairs": ["ax"], "squeeze": False}, "ab cdex"),
        ("x", "ab cdef", {"pairs": ["ax"], "squeeze": False}, "ab cdef"),
        ("x", "ab cdef", {"pairs": ["ax"]}, "ab cdefx"),
        ("x", "abc def", {"pairs": ["cx"], "groups": ["abx"]}, "abc defx"),
        ("xy", "abcd", {"pairs": ["xy", "ax"]}, "abcdy"),
        ("xy", "ab cd", {"pairs": ["ax", "cx"], "squeeze": False}, "ab cd xy"),
        ("x", "ab cd", {"pairs": ["ax", "cx"]}, "ab cd"),
    ],
)
def test_latecomers(waiting, tables, options, expected):
    assert spelled(after(waiting, dict(enumerate(tables.split())), **options)) == expected.split()


@pytest.mark.parametrize(
    ("present", "groups", "pairs", "expected"),
    [
        ("hgfedcba", "abc de fgh", "", "abc de fgh"),
        ("abcefi", "abcd efgh ijkl", "", "abc efi"),  # not alone for want of tablemates
        ("aei", "abcd efgh ijkl", "", "aei"),
        ("abcdefgx", "abcd efgh", "", "abcd efgx"),  # a new student takes an absentee's place
        ("abcdefgx", "abcd efg", "", "abcd efgx"),
        ("abcwxyz", "abc", "", "abc wxyz"),  # a small group is left to itself
        ("abcdefghij", "abcdefghij", "", "acegi bdfhj"),
        ("abcdefgx", "abcd efg", "ex", "abcdx efg"),  # the plan stands, and the newcomer gives way
        ("abcdefgh", "abcd efgh", "ab", "acdh befg"),  # one swap
    ],
)
def test_the_plan_is_followed_with_those_who_are_there(present, groups, pairs, expected):
    assert spelled(after(present, groups=groups.split(), pairs=pairs.split(), squeeze=False)) == expected.split()


def test_a_class_that_trickles_in_keeps_the_teachers_table_size():
    tables, waiting = [range(start, start + 4) for start in (20, 24, 28)], []
    for student in range(16):
        tables = after([*waiting, student], dict(enumerate(tables)), squeeze=False)
        waiting = [] if student in everyone(tables) else [student]
    assert list(map(len, tables)) == [4] * 7


def test_any_plan_seats_all_who_came_and_parts_no_tablemates():
    for seed in range(300):
        random = Random(seed)
        groups = split_evenly(random.sample(range(32), random.randint(2, 32)), random.randint(2, 8))
        present = random.sample(range(32), random.randint(2, 32))
        tables = after(present, table_size=random.randint(2, 6), squeeze=False, groups=groups)
        assert everyone(tables) == sorted(present), seed
        here = [set(group) & set(present) for group in groups]
        assert all(any(mates <= set(table) for table in tables) for mates in here if len(mates) < 8), seed


def test_a_few_pairs_leave_the_tables_even():
    for seed in range(100):
        random = Random(seed)
        students = random.sample(range(30), 30)
        tables = after(students, pairs=random_pairs(random, students, 25))
        assert sorted(map(len, tables)) == [3, 3, 4, 4, 4, 4, 4, 4], seed


def can_all_sit(waiting, tables, pairs, most):
    """By trying every arrangement."""
    if not waiting:
        return all(len(table) > 1 for table in tables)
    student, *others = waiting
    return any(
        can_all_sit(others, [*tables[:index], [*table, student], *tables[index + 1 :]], pairs, most)
        for index, table in enumerate([*tables, []])
        if len(table) < most and not any((one, student) in pairs or (student, one) in pairs for one in table)
    )


def test_all_are_seated_whenever_any_arrangement_allows():
    outcomes = set()
    for seed in range(600):
        random = Random(seed)
        students, size = random.sample(range(20), random.randint(2, 11)), random.randint(2, 5)
        waiting, tables = students[:7], split_evenly(students[7:], size)
        pairs = random_pairs(random, students, random.randint(0, 4 * len(students)))
        groups = split_evenly(random.sample(students, len(students)), size) if seed % 2 else ()
        seated = everyone(after(waiting, dict(enumerate(tables)), size, pairs=pairs, groups=groups))
        possible = can_all_sit(waiting, tables, set(pairs), size + 2)
        assert set(waiting) <= set(seated) or not possible, seed
        outcomes.add(possible)
    assert outcomes == {True, False}


class CountedPairs(dict):
    """The search's work, counted because a clock would fail on a busy machine."""

    looks = 0

    def get(self, *args):
        self.looks += 1
        return super().get(*args)


@pytest.mark.parametrize("table_size", [2, 4, 8])
@pytest.mark.parametrize(
    ("pairs", "seated"),
    [
        (random_pairs(Random(1), range(200), 200), 200),
        (random_pairs(Random(2), range(200), 2000), 200),
        (list(combinations(range(30), 2)), 200),
        ([(0, other) for other in range(1, 199)], 200),
        ([(0, other) for other in range(1, 200)], 199),
    ],
    ids=["200 pairs", "2000 pairs", "30 all apart", "one possible partner", "no possible partner"],
)
def test_200_students_with_many_pairs_take_bounded_work(table_size, pairs, seated):
    students, apart = Random(0).sample(range(200), 200), CountedPairs(wishes(pairs=pairs).apart)
    tables = arrange(students, {}, (), table_size, True, Wishes((), apart)).new_tables
    assert len(everyone(tables)) == seated
    assert not any(apart[student] & set(table) for table in tables for student in table if student in apart)
    assert apart.looks < 200_000
