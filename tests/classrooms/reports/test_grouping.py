from random import Random

import pytest

from classrooms.reports.grouping import Table, group_by_need
from games.rules.terms import FEWEST_SEATS, MOST_SEATS


def needs_of(*kinds):
    return {student: its.split() for student, its in enumerate(kinds)}


def test_those_who_share_a_need_sit_together_and_others_fill_the_tables():
    needs = needs_of("", "doubling", "recall", "doubling", "", "recall turns", "turns", "", "")

    assert group_by_need(needs, 3, {}) == [Table([1, 3, 0], "doubling"), Table([2, 5, 4], "recall"), Table([6, 7, 8])]


def test_one_too_many_for_a_table_is_not_left_without_a_group():
    tables = group_by_need(needs_of(*["doubling"] * 5, "", "", ""), 4, {})

    assert tables == [Table([0, 1, 2, 5], "doubling"), Table([3, 4, 6, 7], "doubling")]


def test_a_pair_kept_apart_is_no_group():
    tables = group_by_need(needs_of("doubling", "doubling", "", ""), 2, {0: {1}, 1: {0}})

    assert [(table.need, len({0, 1} & set(table.students))) for table in tables] == [("", 1), ("", 1)]


def test_pairs_that_leave_no_seating_give_no_tables():
    assert group_by_need(needs_of("doubling", "doubling", ""), 4, {2: {0, 1}, 0: {2}, 1: {2}}) == []


@pytest.mark.parametrize("size", range(FEWEST_SEATS, MOST_SEATS + 1))
def test_any_class_is_seated_once_each_with_its_pairs_apart(size):
    chance = Random(size)
    for students in range(8, 41):
        needs = {student: chance.sample("abcdef", chance.randrange(3)) for student in range(students)}
        apart = {student: set() for student in needs}
        for one, other in (chance.sample(range(students), 2) for _ in range(students // 4)):
            apart[one].add(other)
            apart[other].add(one)
        tables = group_by_need(needs, size, apart)

        assert sorted(student for table in tables for student in table.students) == list(needs)
        for table in tables:
            assert FEWEST_SEATS <= len(table.students) <= max(size, FEWEST_SEATS + 1)
            assert not any(apart[student].intersection(table.students) for student in table.students)
            assert not table.need or sum(table.need in needs[student] for student in table.students) >= 2
