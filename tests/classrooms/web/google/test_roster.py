"""School emails reach the roster from class lists and the student's page, and only while Google is set up."""

import pytest
from django.core import signing
from django.urls import reverse

from classrooms.models import Classroom, Student, Teacher
from classrooms.roster.lifecycle_merge import likely_duplicates, merge_students
from classrooms.roster.reading.reader import entries_as_guessed, read_paste
from tests.support.google import MAYA, SAM, STAFF, STUDENTS, TEACHER

BOTH = f"Last Name,First Name,Email Address\nRivera,Maya,{MAYA}\nOkafor,Sam,{SAM}"


@pytest.fixture(autouse=True)
def domains(settings):
    settings.GOOGLE_DOMAINS = [STAFF, STUDENTS]


@pytest.fixture
def room(db, client):
    client.force_login(teacher := Teacher.objects.create_user(TEACHER))
    return Classroom.objects.create(teacher=teacher, name="Room 12")


def send(client, room, names, **fields):
    return client.post(reverse("import_students", args=[room.pk]), {"names": names, **fields})


def emails():
    return [(student.full_name, student.school_email) for student in Student.objects.order_by("pk")]


@pytest.mark.parametrize(
    ("names", "found"),
    [
        (BOTH, [MAYA, SAM]),
        (f"Member Email,Member Name\n{MAYA.upper()},Maya Rivera\nsam@home.example,Sam Okafor", [MAYA, ""]),
        (f"Name,Email,Username\nMaya Rivera,m@home.example,{MAYA}\nSam Okafor,,{SAM}", [MAYA, SAM]),
        (f"Name,Parent Email,Teacher Email\nMaya Rivera,cook@{STAFF},{TEACHER}", [""]),
        (f"Student Name,First Name,Last Name,Email\nMaya Rivera,Pat,Lee,cook@{STAFF}", [""]),
        (f"Name,Email\nMaya Rivera,{TEACHER}\nSam Okafor,{TEACHER}", ["", ""]),
        (f"Name,Email,Class\nMaya Rivera,{MAYA},Art\nMaya Rivera,{MAYA},Math", [MAYA]),
        (f"Maya Rivera <{MAYA}>\nSam Okafor", [MAYA, ""]),
        (f"Maya Rivera <{MAYA}>", [MAYA]),
        (f"Maya Rivera <{MAYA}>; Sam Okafor", ["", ""]),
        (f"Maya Rivera\t{MAYA}\nSam Okafor\t{SAM}", [MAYA, SAM]),
    ],
)
def test_a_list_gives_only_the_childs_own_school_email(names, found):
    [table] = read_paste(names)
    assert [entry.email for entry in entries_as_guessed(table) if not entry.skip] == found
    assert "home.example" not in str(table)


def test_nothing_is_read_or_stored_while_google_is_off(client, room, settings):
    earlier = send(client, room, BOTH).context["form"].token
    settings.GOOGLE_DOMAINS = []
    assert MAYA not in str(signing.loads(send(client, room, BOTH).context["form"].token, salt="class list"))
    send(client, room, "", carried=earlier, confirm="")
    page = client.post(reverse("student", args=[room.students.first().pk]), {"first_name": "M", "school_email": MAYA})
    assert (page.status_code, emails()) == (302, [("M", ""), ("Sam Okafor", "")])


def test_an_import_fills_in_emails_and_then_matches_by_them(client, room):
    room.students.create(first_name="Maya", last_name="Rivera")
    assert MAYA in send(client, room, BOTH).text
    send(client, room, BOTH, confirm="")
    changed = BOTH.replace("Rivera", "Stone").replace(SAM, f"other@{STUDENTS}")
    assert f"here the school email is {SAM}" in send(client, room, changed).text
    send(client, room, changed, confirm="")
    assert emails() == [("Maya Stone", MAYA), ("Sam Okafor", SAM)]


def test_namesakes_get_no_email_by_guesswork(client, room):
    for _ in range(2):
        room.students.create(first_name="Sam", last_name="Lee")
    names = f"Name,Email\nSam Lee,{SAM}\nSam Lee,sam.2@{STUDENTS}"
    assert "on their own page" in send(client, room, names).text
    send(client, room, names, confirm="")
    assert emails() == [("Sam Lee", "")] * 2


def test_the_students_page_takes_one_school_address_for_one_child(client, room, settings):
    room.students.create(first_name="Sam", school_email=SAM)
    url = reverse("student", args=[room.students.create(first_name="Maya").pk])

    def save(email):
        return client.post(url, {"first_name": "Maya", "school_email": email})

    assert f"ends in @{STAFF} or @{STUDENTS}" in save("maya@home.example").text
    assert "Sam has this address already" in save(SAM.upper()).text
    save(MAYA.upper())
    settings.GOOGLE_DOMAINS = []
    assert (save(MAYA).status_code, save(f"new@{STUDENTS}").status_code, emails()[1]) == (302, 200, ("Maya", MAYA))
    save("")
    assert emails()[1] == ("Maya", "")


def test_a_merge_keeps_an_email_and_warns_of_two(client, room):
    plain, maya, again, other = (
        room.students.create(first_name=name, school_email=email)
        for name, email in [("M", ""), ("Maya", MAYA), ("Maja", MAYA), ("Maya", SAM)]
    )
    assert likely_duplicates(room.students.all()) == [(maya, again)]
    assert "school emails differ" in client.get(reverse("merge_student", args=[maya.pk]), {"other": other.pk}).text
    merge_students(plain, maya)
    merge_students(plain, other)
    assert emails() == [("M", MAYA), ("Maja", MAYA)]
