"""Inviting, suspending and promoting teachers, handing over their classrooms, and use by classroom."""

import re
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classrooms.administration import usage
from classrooms.models import AuditEntry, Classroom, Erasure, Handover, Invitation, Seat, SessionTable, Tally, Teacher
from classrooms.models.colleagues import today_in
from classrooms.signin import colleagues, invitations, passes
from games.live.models import Table
from tests.support.rosters import add_students

pytestmark = pytest.mark.django_db

INVITATIONS, CLOSED = "/administration/invitations/", "You need a new invitation"


def act(client, name, on, **fields):
    return client.post(reverse(name, args=[on.teacher.pk]), fields, follow=True).text


def sign_up(link, email):
    browser = Client()
    browser.get(link)
    return browser.post("/accounts/signup/", {"email": email, "password1": "a made-up password"}, follow=True).text


def invited(head, email):
    return re.search(r"/welcome/[\w-]+/", head.post(INVITATIONS, {"email": email}).text)[0]


def trail():
    return list(AuditEntry.objects.order_by("pk").values_list("action", flat=True))


def test_only_the_first_account_is_the_administrator():
    assert ">Administration<" in sign_up(invitations.invite(), "first@school.example")
    assert ">Administration<" not in sign_up(call_command("invite_teacher", url=""), "second@school.example")
    assert Teacher.objects.count() == 2
    assert trail() == ["created_account", "made_administrator", "invited_teacher", "created_account"]


def test_links_that_name_their_teachers_outlast_the_first_account():
    first, second = (call_command("invite_teacher", f"{name}@school.example", url="") for name in ("it", "pat"))
    assert ">Administration<" in sign_up(first, "")
    sign_up(second, "")
    assert not Teacher.objects.get(email="pat@school.example").is_administrator


def test_createsuperuser_makes_an_administrator_who_can_get_a_password(client):
    call_command("createsuperuser", email="IT@school.example", interactive=False)
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", email="It@school.example", interactive=False)
    assert trail() == ["created_account", "made_administrator"]
    client.force_login(Teacher.objects.get(email="it@school.example", is_administrator=True))
    assert "reset_link EMAIL" in client.get("/accounts/password/", follow=True).text


def test_an_invitation_is_emailed_and_makes_only_the_account_that_it_names(head, inbox):
    replaced, link = invited(head, "new@school.example"), invited(head, "New@School.example")
    assert [(to, link in text) for to, text in (inbox.next(), inbox.next())][1] == ("new@school.example", True)
    assert CLOSED in sign_up(replaced, "new@school.example")
    sign_up(link, "principal@school.example")
    assert Teacher.objects.get(invited_by=head.teacher).email == "new@school.example"
    assert "already has an account" in head.post(INVITATIONS, {"email": "new@school.example"}).text


def test_an_invitation_outlives_a_dead_mail_server(head, dead_mail_server):
    page = head.post(INVITATIONS, {"email": "new@school.example"}).text
    assert "could not be sent" in page
    assert "first classroom" in sign_up(re.search(r"/welcome/[\w-]+/", page)[0], "")


def test_an_administrator_sees_and_cancels_every_link(head, pat):
    room = pat.teacher.classrooms.create(name="Room 12")
    links = [invited(head, "new@school.example"), colleagues.invite(pat.teacher, "coach", [room], "<Coach>")]
    page = head.get(INVITATIONS).text
    assert all(words in page for words in ("new@school.example", "&lt;Coach&gt;", "Room 12"))
    for action in re.findall(r'action="([^"]+/cancel/)"', page):
        assert pat.post(action).status_code == 404
        head.post(action)
    assert all(CLOSED in sign_up(link, "new@school.example") for link in links)
    assert trail().count("canceled_invitation") == 2


def test_suspension_ends_every_way_in_for_good(head, pat):
    room = pat.teacher.classrooms.create(name="Room 12")
    code, link = passes.issue(room, pat.teacher, today_in(room)), colleagues.invite(pat.teacher, "coach", [room])
    room.handovers.create(email="lee@school.example", expires_at=timezone.now())
    reset = call_command("reset_link", "pat@school.example", url="")
    password = {"login": "pat@school.example", "password": "a made-up password"}

    assert "is suspended" in act(head, "suspend_teacher", pat)
    assert "is suspended" in Client().post("/accounts/login/", password, follow=True).text
    assert "Reinstate them first" in act(head, "make_reset_link", pat)
    assert "cannot be an administrator" in act(head, "make_administrator", pat)
    act(head, "reinstate_teacher", pat)
    assert "Teacher sign-in" in pat.get("/classrooms/", follow=True).text
    assert "You need a new link" in Client().get(reset, follow=True).text
    assert (passes.with_code(code), room.handovers.count()) == (None, 0)
    assert CLOSED in sign_up(link, "new@school.example")
    assert "Room 12" in pat.post("/accounts/login/", password, follow=True).text
    assert trail()[-2:] == ["suspended_teacher", "reinstated_teacher"]


def test_an_account_that_is_being_erased_stays_closed(head, pat):
    act(head, "suspend_teacher", pat)
    Erasure.objects.create(teacher_id=pat.teacher.pk)
    assert "is being erased" in act(head, "reinstate_teacher", pat)
    assert not Teacher.objects.get(pk=pat.teacher.pk).is_active


def test_the_role_passes_on_but_never_lapses(head, pat, lee):
    assert "needs an administrator" in act(head, "unmake_administrator", head)
    assert "cannot suspend yourself" in act(head, "suspend_teacher", head)
    link = invited(head, "new@school.example")
    reset = re.search(r"/accounts/reset/[\w/-]+", act(head, "make_reset_link", lee))[0]
    act(head, "make_administrator", pat)
    assert "no longer an administrator" in act(head, "unmake_administrator", head)
    assert [each.get("/administration/").status_code for each in (head, pat)] == [404, 200]
    assert CLOSED in sign_up(link, "new@school.example")
    assert "You need a new link" in Client().get(reset, follow=True).text

    act(pat, "suspend_teacher", head)
    call_command("make_administrator", "Head@school.example")
    assert Teacher.objects.in_service().filter(is_administrator=True).count() == 2
    assert trail()[-2:] == ["reinstated_teacher", "made_administrator"]
    with pytest.raises(CommandError, match="No teacher has"):
        call_command("make_administrator", "nobody@school.example")


def test_a_leavers_classrooms_go_to_another_teacher(head, pat, lee):
    room, kept = (pat.teacher.classrooms.create(name=name) for name in ("Room 12", "Room 13"))
    old = pat.teacher.classrooms.create(name="Last year", archived_at=timezone.now())
    room.colleagues.create(teacher=lee.teacher, role="coach")
    code = passes.issue(room, pat.teacher, today_in(room))
    for rooms in ([room], [room, kept]):
        colleagues.invite(pat.teacher, "coach", rooms)
    others = head.teacher.classrooms.create(name="Room 99")
    for offered in (room, kept):
        offered.handovers.create(email="friend@school.example", expires_at=timezone.now())

    assert "no longer theirs" in act(head, "hand_over_classrooms", pat, heir=lee.teacher.pk, classrooms=[others.pk])
    assert "now owns" in act(head, "hand_over_classrooms", pat, heir=lee.teacher.pk, classrooms=[room.pk, old.pk])
    assert set(lee.teacher.classrooms.all()) == {room, old}
    assert [each.get(reverse("students", args=[room.pk])).status_code for each in (lee, pat, head)] == [200, 404, 404]
    assert (passes.with_code(code), room.colleagues.count()) == (None, 0)
    assert list(Invitation.objects.get().classrooms.all()) == [kept]
    assert Handover.objects.get().classroom == kept
    assert trail().count("handed_over_classroom") == 2


def play(room, days_ago, minutes_open, anyone=True):
    opened = timezone.now() - timedelta(days=days_ago)
    closed = opened + timedelta(minutes=minutes_open)
    session = room.sessions.create(game="story", minutes=20, status="closed", opened_at=opened, closed_at=closed)
    if anyone:
        table = SessionTable.objects.create(table=Table.objects.create(), session=session, number=1)
        seat = Seat.objects.create(table=table, number=0, student=room.students.first())
        Tally.objects.create(seat=seat, session=session, counts="{}")
    return opened


def test_use_is_counted_by_classroom_and_names_no_child(head, pat):
    room = pat.teacher.classrooms.create(name="Room 12")
    add_students(room, "Maya Rivera\nSam Okafor\nSam Lee")
    room.students.filter(last_name="Lee").update(archived_at=timezone.now())
    last = play(room, 3, 12)
    play(room, 40, 600)
    play(room, 1, 15, anyone=False)
    [use] = usage.use_of([room])
    assert (use.students, use.sessions, use.sessions_lately, use.minutes, use.last_played) == (2, 2, 1, 32, last)

    for path in (reverse("use_by_classroom"), reverse("administer_teacher", args=[pat.teacher.pk])):
        page = head.get(path).text
        assert ("Room 12" in page, "Maya" in page) == (True, False)
    with CaptureQueriesContext(connection) as few:
        head.get("/administration/use/")
    queries = len(few)
    Classroom.objects.bulk_create(Classroom(teacher=pat.teacher, name=f"Hall {number}") for number in range(60))
    with CaptureQueriesContext(connection) as many:
        assert "26–50 of 60" in head.get("/administration/use/?search=hall%00&page=2").text
    assert len(many) == queries
