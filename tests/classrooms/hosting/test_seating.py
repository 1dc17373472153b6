import pytest

from classrooms.hosting.seating import arrange


@pytest.mark.parametrize("table_size", range(2, 9))
def test_any_class_is_split_evenly_with_nobody_alone(table_size):
    for count in range(2, 61):
        tables = arrange(range(count), {}, (), table_size, squeeze=False).new_tables
        sizes = [len(table) for table in tables]
        assert sorted(student for table in tables for student in table) == list(range(count))
        assert min(sizes) >= 2
        assert max(sizes) <= max(table_size, 3)
        assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize(
    ("waiting", "sizes", "finished", "joining", "new_tables"),
    [
        ([7], {1: 4, 2: 3}, (), {7: 2}, []),
        ([7], {1: 5, 2: 4}, (), {7: 2}, []),
        ([7], {1: 4, 2: 2}, {2}, {7: 1}, []),
        ([7], {1: 4}, {1}, {7: 1}, []),
        ([7], {1: 6}, (), {}, []),
        ([7, 8], {1: 4}, (), {}, [[7, 8]]),
    ],
)
def test_latecomers(waiting, sizes, finished, joining, new_tables):
    seating = arrange(waiting, sizes, finished, table_size=4, squeeze=True)
    assert (seating.joining, seating.new_tables) == (joining, new_tables)


def test_a_class_that_trickles_in_keeps_the_teachers_table_size():
    sizes, waiting = {1: 4, 2: 4, 3: 4}, []
    for student in range(16):
        seating = arrange([*waiting, student], sizes, (), table_size=4, squeeze=False)
        waiting = [] if seating else [student]
        for table in seating.joining.values():
            sizes[table] += 1
        for table in seating.new_tables:
            sizes[len(sizes) + 1] = len(table)
    assert list(sizes.values()) == [4] * 7
