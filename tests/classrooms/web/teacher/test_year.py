import re

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils import timezone

from classrooms.hosting.seating import open_table
from classrooms.hosting.sessions import finish, open_saved_lesson
from classrooms.models import Classroom, Handover, Teacher


@pytest.fixture
def pass_on(owner, room):
    def post(students, **destination):
        data = {"students": [student.pk for student in students], **destination}
        return owner.post(reverse("end_year", args=[room.pk]), data, follow=True)

    return post


@pytest.fixture
def offer(pass_on, maya):
    pass_on([maya], to="email", email="Outsider@School.example")
    return reverse("answer_offer", args=[Handover.objects.get().pk])


def names_in(name):
    return [student.full_name for student in Classroom.objects.get(name=name).students.all()]


def test_a_class_is_split_between_a_new_classroom_and_an_old_one(owner, room, pass_on):
    maya, lee, okafor = room.students.all()
    existing = Classroom.objects.create(teacher=owner.teacher, name="Room 20")
    assert "2 students went to Grade 5" in pass_on([maya, lee], to="name", name="Grade 5").text
    assert "changed meanwhile" in pass_on([maya, lee], to="name", name="Grade 5").text
    assert "No student is left" in pass_on([okafor], to="classroom", classroom=existing.pk).text
    assert (names_in("Grade 5"), names_in("Room 20")) == (["Maya Rivera", "Sam Lee"], ["Sam Okafor"])


def test_a_refusal_says_why_and_makes_no_classroom(outsider, room, maya, session, pass_on):
    session.claims.create(student=maya, status="admitted")
    for students, destination, reason in [
        ([], {"to": "name", "name": "Grade 5"}, "Choose at least one student"),
        ([maya], {"to": "name"}, "Name the new classroom"),
        ([maya], {"to": "students"}, "Choose where"),
        ([maya], {"to": "classroom", "classroom": outsider.teacher.classrooms.get().pk}, None),
        ([maya], {"to": "email", "email": "OWNER@school.example"}, "your own address"),
        ([maya], {"to": "email", "email": "nobody"}, "valid email"),
        ([maya], {"to": "name", "name": "Grade 5"}, "still open"),
    ]:
        page = pass_on(students, **destination)
        assert page.context["form"].errors
        assert reason is None or reason in page.text
    assert (room.students.count(), Classroom.objects.count(), Handover.objects.count()) == (3, 2, 0)


def test_an_offer_reads_the_same_whether_or_not_the_address_has_an_account(maya, pass_on, client):
    def seen(email):
        page = pass_on([maya], to="email", email=email).text
        return re.sub(r'csrfmiddlewaretoken" value="\w+"|/offers/\d+/', "", page.replace(email, ""))

    assert seen("outsider@school.example") == seen("nobody@school.example")
    client.force_login(Teacher.objects.create_user("nobody@school.example"))
    assert client.get(reverse("answer_offer", args=[Handover.objects.get().pk])).status_code == 404


def test_a_colleague_accepts_even_after_the_classroom_is_archived(owner, outsider, room, offer):
    assert room.students.count() == 3
    owner.post(reverse("archive_classroom", args=[room.pk]))
    assert offer in outsider.get(reverse("classrooms")).text
    page = outsider.get(offer).text
    assert "Maya Rivera" in page
    assert not re.search(r"\bSam\b", page)  # a token may hold those letters
    assert "with their records" in outsider.post(offer, {"to": "name", "name": "Grade 5"}, follow=True).text
    assert names_in("Grade 5") == ["Maya Rivera"]
    assert Classroom.objects.get(name="Grade 5").teacher == outsider.teacher
    assert outsider.post(offer, {"to": "name", "name": "Grade 5"}).status_code == 404


def test_only_the_colleague_answers_and_only_the_owner_withdraws(offer, everyone):
    assert {who for who, client in everyone.items() if client.get(offer).status_code == 200} == {"another teacher"}
    for who in set(everyone) - {"owner"}:
        everyone[who].post(f"{offer}withdraw/")
    assert Handover.objects.exists()


@pytest.mark.parametrize("end", ["withdrawn", "declined", "lapsed", "student archived", "student moved"])
def test_an_offer_that_has_ended_gives_nothing(owner, outsider, room, maya, pass_on, offer, end):
    {
        "withdrawn": lambda: owner.post(f"{offer}withdraw/"),
        "declined": lambda: outsider.post(offer, {"decline": ""}),
        "lapsed": lambda: Handover.objects.update(expires_at=timezone.now()),
        "student archived": lambda: owner.post(reverse("archive_student", args=[maya.pk])),
        "student moved": lambda: pass_on([maya], to="name", name="Grade 5"),
    }[end]()
    assert offer not in outsider.get(reverse("classrooms")).text
    assert outsider.post(offer, {"to": "name", "name": "Mine"}).status_code == 404


def test_an_open_session_or_an_unread_flag_holds_up_archiving(owner, room, maya, session):
    url = reverse("archive_classroom", args=[room.pk])
    assert "A session is still open" in owner.post(url, follow=True).text
    session.harm_flags.create(seat=open_table(session, 1, [maya.pk]).seats.get(), seq=1, kind="word")
    finish(session.pk, "now")
    assert "still waits for you" in owner.post(url, follow=True).text
    assert not Classroom.objects.get(pk=room.pk).archived_at


def test_an_archived_classroom_is_read_only_until_it_is_restored(owner, room, maya, everyone, pass_on):
    def opens(name, pk=room.pk):
        return {who for who, client in everyone.items() if client.get(reverse(name, args=[pk])).status_code == 200}

    room.sessions.update(status="closed", closed_at=timezone.now())
    listing = owner.post(reverse("archive_classroom", args=[room.pk]), follow=True).text
    assert listing.count(f'href="{reverse("progress", args=[room.pk])}"') == 1
    assert reverse("restore_classroom", args=[room.pk]) in listing
    assert opens("progress") == opens("student_progress", maya.pk) == {"owner", "co-teacher", "coach"}
    assert opens("classroom") == opens("substitute_lesson") == opens("students") == opens("student", maya.pk) == set()
    for link in re.findall(r'href="(/(?!static/)[^"]*)"', owner.get(reverse("progress", args=[room.pk])).text):
        assert owner.get(link).status_code == 200, link
    assert "Restore it" in pass_on([maya], to="name", name="Grade 5").text
    with pytest.raises(PermissionDenied):
        open_saved_lesson(room)

    owner.post(reverse("restore_classroom", args=[room.pk]))
    assert opens("students") == opens("substitute_lesson") == {"owner", "co-teacher"}
