import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from classrooms.roster.limits import LONGEST_NAME, MOST_STUDENTS
from tests.support.rosters import read_names

MAYA, SAM = ("Maya", "Rivera"), ("Sam", "Okafor")


@pytest.mark.parametrize(
    "pasted",
    [
        "Maya Rivera\nSam Okafor",
        "\r\n  Maya   Rivera \r\n\r\n\t\r\nSam\u00a0Okafor\r\n",
        "\ufeffMaya Rivera\u200b\nSam Okafor",
        "1. Maya Rivera\n2. Sam Okafor",
        "1.Maya Rivera\n(2) Sam Okafor",
        "1 - Maya Rivera\n#2 Sam Okafor",
        "1.\tMaya Rivera\n2.\tSam Okafor",
        "• Maya Rivera\n- Sam Okafor",
        "\uf0b7\tMaya Rivera\n*Sam Okafor",
        "Rivera, Maya\nOkafor,Sam",
        "Rivera, Maya J.\nSam T Okafor",
        "RIVERA, MAYA\nsam okafor",
        "Maya\tRivera\nSam\tOkafor",
        "1\tMaya\tRivera\tS1001\tmaya@school.example\n2\tSam\tOkafor\tS1002\tsam@school.example",
        "Rivera, Maya\tF\tMs. Lee\nOkafor, Sam\tM\tMs. Lee",
        "Last Name\tFirst Name\nRivera\tMaya\nOkafor\tSam",
        "Room 12\nLast Name\tFirst Name\nRivera\tMaya\nOkafor\tSam",
        "#\tStudent ID\tFirst name\tMiddle name\tSurname\tTeacher\n1\t77\tMaya\t\tRivera\tLee\n2\t78\tSam\tT\tOkafor",
        "\tStudent\tGrade\n1\tRivera, Maya\t4\n2\tOkafor, Sam\t4",
        'Name,Email\n"Rivera, Maya",maya@school.example\nSam Okafor,sam@school.example',
        "first_name;last_name\nMaya;Rivera\n;\nSam;Okafor",
        "Last, First\nRivera, Maya\nOkafor, Sam",
        "Student Name (Last, First)\nRivera, Maya\nOkafor, Sam",
        "Students\nMaya Rivera\nSam Okafor",
        "Ms. Lee’s class:\nMaya Rivera,\nSam Okafor,",
        "Maya Rivera, Sam Okafor",
        "Maya Rivera and Sam Okafor",
        "Rivera, Maya; Okafor, Sam",
        "Maya Rivera\tSam Okafor",
        "Maya Rivera <maya@school.example>, Sam Okafor <sam@school.example>",
        "Maya Rivera (IEP)\nOkafor, Sam (new)",
    ],
)
def test_lists_as_teachers_paste_them(pasted):
    assert read_names(pasted) == [MAYA, SAM]


@pytest.mark.parametrize("pasted", ["Maya\nSam\nZoë", "Maya, Sam, Zoë", "Maya, Sam, and Zoë", "Maya\tSam\tZoë"])
def test_first_names_are_enough(pasted):
    assert read_names(pasted) == [("Maya", ""), ("Sam", ""), ("Zoë", "")]


@pytest.mark.parametrize(
    ("written", "first", "last"),
    [
        ("3. O’Neill, Sam", "Sam", "O'Neill"),
        ("van der Berg, Zoë", "Zoë", "van der Berg"),
        ("Zoe\u0308 van der Berg", "Zoë", "van der Berg"),
        ("García López, Lucía", "Lucía", "García López"),
        ("Smith-Jones, Mary Ann", "Mary Ann", "Smith-Jones"),
        ("MCDONALD, FANNY", "Fanny", "McDonald"),
        ("Dick Null", "Dick", "Null"),
        ("Null", "Null", ""),
        ("Prince Adams", "Prince", "Adams"),
        ("Dean", "Dean", ""),
        ("Jack Ma", "Jack", "Ma"),
        ("Do, Van", "Van", "Do"),
        ("AJ", "AJ", ""),
        ("DeShawn LaRue", "DeShawn", "LaRue"),
        ("Sam O.", "Sam", "O."),
        ("Leo King Jr.", "Leo", "King Jr."),
        ("King, Leo, Jr.", "Leo", "King Jr."),
        ("Leo King, III", "Leo", "King III"),
        ("王小明", "王小明", ""),
        ("김민준", "민준", "김"),
        ("Петров, Иван", "Иван", "Петров"),
        ("محمد علي", "محمد", "علي"),
        ("Student 12", "Student", "12"),
    ],
)
def test_one_name(written, first, last):
    assert read_names(written) == [(first, last)]
    assert read_names(f"{written}\nMaya Rivera") == [(first, last), MAYA]


def test_double_first_names_in_a_column_keep_their_last_names():
    assert read_names("Mary Ann\tSmith\nSam\tOkafor") == [("Mary Ann", "Smith"), SAM]
    assert read_names("First name\nMary Ann\nSam") == [("Mary Ann", ""), ("Sam", "")]


@pytest.mark.parametrize(
    ("pasted", "complaint"),
    [
        ("Maya\n12345", "“12345” is not a name"),
        ("Maya\nsam@school.example", "is not a name"),
        ("Maya, Sam, Ben\nZoë, Ava, Jin", "“Maya, Sam, Ben” looks like several names"),
        ("Maya\tJane\tRivera\nSam\tTom\tOkafor", "headings"),
        ("M" * (LONGEST_NAME + 1), "too long"),
        ("Maya\n" * (MOST_STUDENTS + 1), "up to 200 students, and this would make 201"),
    ],
)
def test_what_cannot_be_read_is_named(pasted, complaint):
    with pytest.raises(ValidationError, match=complaint):
        read_names(pasted)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from([*'\n\t,; ."()-1@:\x00ßé王', "Sam", "Jr", "Name", "First", "Last", " and "])).map("".join)
)
def test_any_text_gives_names_that_fit_or_a_complaint(pasted):
    try:
        names = read_names(pasted)
    except ValidationError:
        return
    assert all(0 < len(first) <= LONGEST_NAME and len(last) <= LONGEST_NAME for first, last in names)
