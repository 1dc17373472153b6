import re
from html import unescape

import pytest
from django.core import signing
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Classroom
from tests.support.rosters import add_students, workbook

EXPORT = b"Student ID,First,Last,DOB,Email,IEP,Doctor note\n900,Ines,Roy,2017-03-09,ir@x.example,Yes,Asthma\n"


def as_shown(page):
    """The fields that a browser would send from a preview."""
    form = page.text[page.text.index('id="preview"') :]
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
    fields |= dict(re.findall(r'<select name="(\w+)"(?:(?!</select>).)*?value="([^"]*)" selected', form, re.DOTALL))
    fields |= dict.fromkeys(re.findall(r'name="(line-\d+)" checked', form), "on")
    return {name: unescape(value) for name, value in fields.items()}


@pytest.fixture
def send(owner, room):
    def send(page=None, **fields):
        fields = {**(as_shown(page) if page else {}), **fields}
        sent = {name: value for name, value in fields.items() if value is not None}
        return owner.post(reverse("import_students", args=[room.pk]), sent, follow=True)

    return send


def roster(room):
    return {student.full_name: student.school_id for student in room.students.enrolled()}


def test_nothing_is_stored_until_confirmed_and_then_only_names_and_ids(owner):
    with CaptureQueriesContext(connection) as queries:
        page = owner.post("/classrooms/", {"name": "Room 5", "file": SimpleUploadedFile("class.csv", EXPORT)})
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert "no-store" in page["Cache-Control"]
    carried = str(signing.loads(as_shown(page)["carried"], salt="class list"))
    assert "Ines" in carried
    assert not any(private in carried + page.text for private in ("2017-03", "ir@x", "IEP,", "Asthma"))
    lesson = owner.post("/classrooms/", {**as_shown(page), "confirm": ""})
    made = Classroom.objects.get()
    assert (lesson.url, made.name, roster(made)) == (
        reverse("classroom", args=[made.pk]),
        "Room 5",
        {"Ines Roy": "900"},
    )


def test_importing_again_keeps_each_student(send, room):
    before = set(room.students.values_list("pk"))
    for _ in range(2):
        page = send(names="ID,Name\n071,MAYÁ RIVERA\n72,Sam Lee\n73,Sam Okafor")
        assert "Added 0 students. 3 were here already." in send(page, confirm="").text
    assert roster(room) == {"Maya Rivera": "071", "Sam Lee": "72", "Sam Okafor": "73"}
    assert set(room.students.values_list("pk")) == before


@pytest.mark.parametrize(("box", "name"), [("on", "Maya Chen"), (None, "Maya Rivera")])
def test_a_new_name_under_the_same_id_is_a_rename(send, room, maya, box, name):
    room.students.filter(pk=maya.pk).update(school_id="0071")
    page = send(names="ID,Name\n71,Maya Chen")
    assert "Same school ID as Maya Rivera" in page.text
    send(page, confirm="", **{"line-0": box})
    assert (room.students.get(pk=maya.pk).full_name, room.students.count()) == (name, 3)


def test_another_systems_ids_rename_nobody(send, room):
    add_students(room, "ID,Name\n71,Maya Rivera\n72,Sam Lee\n73,Sam Okafor")
    send(send(names="ID,Name\n72,Maya Rivera\n71,Sam Lee\n73,Ines Roy"), confirm="")
    assert roster(room) == {"Maya Rivera": "71", "Sam Lee": "72", "Sam Okafor": "73", "Ines Roy": ""}


def test_two_sams_swapping_ids_keep_their_names(send, room):
    add_students(room, "ID,Name\n72,Sam Lee\n73,Sam Okafor")
    before = roster(room)
    send(send(names="ID,Name\n73,Sam Lee\n72,Sam Okafor"), confirm="")
    assert roster(room) == before


@pytest.mark.parametrize(("box", "size"), [("on", 3), (None, 2)])
def test_an_archived_student_is_offered_back(send, room, maya, box, size):
    room.students.filter(pk=maya.pk).update(archived_at=timezone.now())
    page = send(names="Maya Rivera")
    assert "Bring back" in page.text
    send(page, confirm="", **{"line-0": box})
    assert (len(roster(room)), room.students.count()) == (size, 3)


def test_namesakes_are_told_apart(room):
    for _ in range(2):
        add_students(room, "Ben\nBen\nDeShawn Roy\nDeshawn Roy")
    assert room.students.count() == 7
    add_students(room, "ID,Name\n81,Deshawn Roy\n82,DeShawn Roy")
    assert (roster(room)["Deshawn Roy"], roster(room)["DeShawn Roy"]) == ("81", "82")


def test_a_list_of_full_names_completes_first_names(room):
    add_students(room, "Ines\nBen")
    add_students(room, "Ines Roy\nBen King\nMaya R.\nSam Lee")
    assert set(roster(room)) == {"Ines Roy", "Ben King", "Maya Rivera", "Sam Lee", "Sam Okafor"}
    add_students(room, "Al")
    add_students(room, "Al B.")
    assert {"Al", "Al B."} < set(roster(room))


def test_the_teacher_decides_each_row(send, room):
    page = send(names="Name,Status\nInes Roy,Active\nBen King,Withdrawn")
    assert "inactive or withdrawn" in page.text
    send(page, confirm="", **{"line-0": None, "line-1": "on"})
    assert set(roster(room)) - {"Maya Rivera", "Sam Lee", "Sam Okafor"} == {"Ben King"}


def test_the_teacher_picks_a_sheet_columns_and_a_section(send, room):
    file = workbook(
        Owls=[["Name", "Period"], ["Ines Roy", 1], ["Ben King", 2]],
        Jays=[["Sukunimi", "Etunimi", "Pisteet"], ["Aho", "Eino", 4], ["Oja", "Aino", 5]],
    )
    page = send(file=SimpleUploadedFile("classes.xlsx", file))
    send(send(page, section="2"), confirm="")
    page = send(page, sheet="1")
    assert "not clear which columns" in page.text
    send(send(page, first="1", last="0"), confirm="", **{"line-0": None})
    assert set(roster(room)) - {"Maya Rivera", "Sam Lee", "Sam Okafor"} == {"Ben King", "Eino Aho", "Aino Oja"}


def test_a_preview_that_is_out_of_date_saves_nothing(send, room):
    page = send(names="Ines Roy\nBen King")
    add_students(room, "Ines Roy")
    assert "nothing is saved yet" in send(page, confirm="").text
    assert "Ben King" not in roster(room)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({}, "Paste a list of names, or choose a file"),
        ({"carried": "x:y"}, "can no longer be read"),
        ({"file": SimpleUploadedFile("list.csv", b"%PDF-1.7")}, "is a PDF"),
        ({"file": SimpleUploadedFile("list.csv", EXPORT), "names": "Ben"}, "pasted list too"),
        ({"names": "Ben", "sheet_shown": "0", "first": "9", "confirm": ""}, "Choose the section and columns again"),
    ],
)
def test_what_cannot_be_imported_says_why(send, room, fields, complaint):
    assert complaint in send(**fields).text
    assert room.students.count() == 3


def test_a_preview_shows_markup_as_text(send):
    page = send(names="Name,Class,<i>x</i>\n<b>Ben</b>,<u>a</u>,Zed\nAl,<u>b</u>,Zod").text
    assert "&lt;b&gt;" in page
    assert not any(tag in page for tag in ("<b>", "<i>", "<u>"))
