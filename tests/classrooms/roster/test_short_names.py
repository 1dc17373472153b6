import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classrooms.models import Student
from classrooms.roster.short_names import short_names


def shown(names):
    students = [Student(pk=pk, first_name=first, last_name=last) for pk, (first, last) in enumerate(names, start=1)]
    return list(map(short_names(reversed(students)).get, range(1, len(names) + 1)))


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Maya|Rivera", "Sam|Okafor"], ["Maya", "Sam"]),
        (["Sam|Okafor", "Sam|Lee"], ["Sam O.", "Sam L."]),
        (["Sam|Okafor", "Sam|O'Neill", "Sam|Lee"], ["Sam Ok.", "Sam O'N.", "Sam L."]),
        (["Sam|Lee", "Sam|Leeds"], ["Sam Lee", "Sam Leed."]),
        (["Sam|", "Sam|Lee"], ["Sam", "Sam L."]),
        (["Sam|", "Sam|"], ["Sam (1)", "Sam (2)"]),
        (["Sam|Lee", "SAM|LEE"], ["Sam L. (1)", "SAM L. (2)"]),
        (["Zoë|Adams", "Zoe|Brown"], ["Zoë A.", "Zoe B."]),
        (["Sam O.|", "Sam|Okafor", "Sam|Lee"], ["Sam O. (1)", "Sam O. (2)", "Sam L."]),
        (["王伟|", "王薇|"], ["王伟", "王薇"]),
    ],
)
def test_children_see_as_little_of_a_last_name_as_tells_them_apart(names, expected):
    assert shown([name.split("|") for name in names]) == expected


@settings(derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(["Sam", "sam", "Sam A.", "Sam A"]), st.text("Aab'. ", max_size=3))))
def test_no_two_are_alike(names):
    assert len({name.lower() for name in shown(names)}) == len(names)
