"""Invitations, co-teachers and coaches. Which route opens to whom is in test_access.py."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.analytics.counts import encode_counts
from classrooms.hosting.harm_flags import raise_flag
from classrooms.hosting.seating import open_table
from classrooms.models import Classroom, ClassSession, Colleague, Invitation, Seat, Tally, Teacher
from classrooms.models.colleagues import today_in
from classrooms.signin import passes
from classrooms.signin.access import Right, classrooms_of, may
from tests.support.rosters import add_students

ACCOUNT = {"name": "Ms. <b>Alvarez", "email": "alvarez@school.example", "password1": "a made-up password"}


def link_from(owner, *rooms, role="co_teacher"):
    fields = {"role": role, "classrooms": [room.pk for room in rooms], "meant_for": "Pat"}
    return re.search(r"/welcome/[\w-]+/", owner.post(reverse("invite_colleague", args=[rooms[0].pk]), fields).text)[0]


def accept(client, link):
    button = re.search(r'name="invitation" value="(\d+)"', client.get(link, follow=True).text)
    return client.post(reverse("invitation"), {"invitation": button[1] if button else ""}, follow=True)


def roles(teacher):
    return dict(Colleague.objects.filter(teacher=teacher).values_list("classroom__name", "role"))


def test_may_agrees_with_the_query(room, owner, co_teacher, coach, outsider):
    for client, count in ((owner, 4), (co_teacher, 3), (coach, 1), (outsider, 0)):
        held = {right for right in Right if may(client.teacher, room, right)}
        assert held == {right for right in Right if room in classrooms_of(client.teacher, right)}
        assert len(held) == count


def test_a_link_works_once_and_only_when_accepted(room, owner, outsider, coach):
    link = link_from(owner, room)
    assert link.split("/")[2] not in str(list(Invitation.objects.values()))
    assert "Link for Pat" in owner.get(reverse("colleagues", args=[room.pk])).text
    assert "owner@school.example" in outsider.get(link, follow=True).text
    assert roles(outsider.teacher) == {}

    assert "Room 12" in accept(outsider, link).text
    assert roles(outsider.teacher) == {"Room 12": "co_teacher"}
    assert "You need a new invitation" in accept(coach, link).text
    assert roles(coach.teacher) == {"Room 12": "coach"}


def test_someone_with_no_account_makes_one_and_is_known_by_name(room, owner):
    newcomer = Client()
    assert "Create an account and accept" in newcomer.get(link_from(owner, room), follow=True).text
    assert "Room 12" in newcomer.post(reverse("account_signup"), ACCOUNT, follow=True).text
    assert not Invitation.objects.exists()
    page = owner.get(reverse("colleagues", args=[room.pk])).text
    assert "Ms. &lt;b&gt;Alvarez" in page
    assert ACCOUNT["email"] in page

    newcomer.post(reverse("account_name"), {"name": "Dr. Alvarez"})
    assert Teacher.objects.get(email=ACCOUNT["email"]).display_name == "Dr. Alvarez"


def test_signing_in_leads_back_to_the_invitation(room, owner, outsider):
    browser = Client()
    sign_in = re.search(r'href="([^"]+)">I have an account', browser.get(link_from(owner, room), follow=True).text)[1]
    page = browser.post(sign_in, {"login": outsider.teacher.email, "password": "a made-up password"}, follow=True)
    assert ">Accept<" in page.text


def test_the_owner_can_try_a_link_without_using_it_up(room, owner):
    assert "This is your own link" in accept(owner, link_from(owner, room)).text
    assert (Invitation.objects.count(), Colleague.objects.count()) == (1, 0)


@pytest.mark.parametrize("how", ["canceled", "expired", "handed over"])
def test_a_lapsed_link_gives_nothing(how, room, owner, outsider, coach):
    link = link_from(owner, room)
    if how == "canceled":
        owner.post(reverse("cancel_invitation", args=[room.pk, Invitation.objects.get().pk]))
    elif how == "expired":
        Invitation.objects.update(expires_at=timezone.now())
    else:
        Classroom.objects.filter(pk=room.pk).update(teacher=coach.teacher)
    accept(outsider, link)
    assert roles(outsider.teacher) == {}


def test_a_coachs_link_covers_several_classrooms_and_demotes_nobody(room, owner, co_teacher):
    second = Classroom.objects.create(teacher=owner.teacher, name="Room 13")
    accept(co_teacher, link_from(owner, room, second, role="coach"))
    assert roles(co_teacher.teacher) == {"Room 12": "co_teacher", "Room 13": "coach"}
    accept(co_teacher, link_from(owner, second))
    assert roles(co_teacher.teacher)["Room 13"] == "co_teacher"


def test_an_owner_reaches_only_what_belongs_to_the_classroom(room, owner, outsider, coach, substitute):
    other = outsider.teacher.classrooms.get()
    outsider.post(reverse("invite_colleague", args=[other.pk]), {"role": "coach", "classrooms": [room.pk]})
    assert not Invitation.objects.exists()
    link_from(owner, room)
    for name, rows in (
        ("cancel_invitation", room.invitations),
        ("remove_colleague", room.colleagues),
        ("cancel_pass", room.passes),
    ):
        outsider.post(reverse(name, args=[other.pk, rows.get().pk]))
        assert rows.exists()


@pytest.mark.parametrize("by_the_owner", [True, False])
def test_whoever_goes_takes_their_passes_along(by_the_owner, room, owner, co_teacher):
    theirs, owners = (passes.issue(room, client.teacher, today_in(room)) for client in (co_teacher, owner))
    if by_the_owner:
        owner.post(reverse("remove_colleague", args=[room.pk, room.colleagues.get().pk]))
    else:
        co_teacher.post(reverse("leave_classroom", args=[room.pk]))
    assert co_teacher.get(reverse("progress", args=[room.pk])).status_code == 404
    assert (passes.with_code(theirs), passes.with_code(owners)) == (None, room.passes.get())


def test_a_co_teacher_moves_no_student_out_of_the_owners_reach(room, maya, owner, co_teacher):
    own = Classroom.objects.create(teacher=co_teacher.teacher, name="Mine")
    shared = Classroom.objects.create(teacher=owner.teacher, name="Room 13")
    accept(co_teacher, link_from(owner, shared))
    for destination, result in ((own, room), (shared, shared)):
        co_teacher.post(reverse("move_student", args=[maya.pk]), {"classroom": destination.pk})
        maya.refresh_from_db()
        assert maya.classroom == result


def test_a_coach_sees_no_flags(room, session, maya, coach, co_teacher):
    open_table(session, 1, [maya.pk])
    raise_flag(session.pk, session.tables.get().pk, 0, 1, "word")
    report = reverse("session_report", args=[session.pk])
    assert "may signal harm" in co_teacher.get(report).text
    assert "may signal harm" not in coach.get(report).text


def played(room, days_ago, *counts):
    opened_at = timezone.now() - timedelta(days=days_ago)
    session = ClassSession.objects.create(classroom=room, game="story", status="closed", opened_at=opened_at)
    open_table(session, 1, [student.pk for student in room.students.all()])
    for seat, own in zip(Seat.objects.filter(table__session=session), counts, strict=False):
        Tally.objects.create(seat=seat, session=session, counts=encode_counts(own))


def test_a_coach_has_one_page_across_teachers(room, coach, outsider, django_assert_num_queries):
    played(room, 40, {"first_try": (0, 50)}, {"first_try": (0, 50)})
    played(room, 2, {"first_try": (9, 10), "recall": (11, 20)}, {"first_try": (6, 10)})
    with django_assert_num_queries(6):
        page = coach.get(reverse("coaching")).text
    assert all(text in page for text in ("1 session, 2 students", "75%", "15 of 20 words"))
    assert not any(text in page for text in ("55%", "Room 99"))  # one child's figure, and a classroom not shared

    other = outsider.teacher.classrooms.get()
    add_students(other, "Pat")
    played(other, 1, {"first_try": (1, 10)}, {"first_try": (1, 10)})
    accept(coach, link_from(outsider, other, role="coach"))
    with django_assert_num_queries(6):
        page = coach.get(reverse("coaching")).text
    assert all(text in page for text in ("75%", "10%", "outsider@school.example"))
