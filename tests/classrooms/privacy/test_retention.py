import socket
from datetime import UTC, datetime, timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms import audit
from classrooms.models import (
    AuditEntry,
    Classroom,
    Handover,
    HarmFlag,
    Invitation,
    KnownBrowser,
    Retention,
    Seat,
    SignIn,
    Student,
    SubstitutePass,
    Teacher,
    WrongGuess,
)
from classrooms.privacy.notices import notices_to
from classrooms.privacy.tasks import enforce_retention
from classrooms.roster.lifecycle import archive_student, move_students
from classrooms.roster.lifecycle_merge import merge_students
from tests.support.records import School
from toutilix_edu.celery import app
from toutilix_edu.variables import whole_number

START = datetime(2030, 6, 14, 12, tzinfo=UTC)
UNTIL_NOTICE = 634  # days: 24 months, less the notice and its spare week


class Calendar:
    def __init__(self):
        self.now = START

    def jump(self, days):
        """The server was off, or the date was changed. Then the task runs once."""
        self.now += timedelta(days=days)
        enforce_retention()

    def run(self, weeks):
        """As on a laptop that serves one lesson a week."""
        for _ in range(weeks):
            self.jump(7)


@pytest.fixture
def calendar(monkeypatch):
    calendar = Calendar()

    class Dated(datetime):
        @classmethod
        def now(cls, tz=None):
            return calendar.now

    monkeypatch.setattr(timezone, "datetime", Dated)
    return calendar


@pytest.fixture
def school(db, calendar):
    school = School()
    school.played = school.table(school.session(at=START))
    school.maya, school.omar, school.lucia = school.students
    enforce_retention()
    return school


def client_of(teacher):
    client = Client()
    client.force_login(teacher)
    return client


def due(school):
    return {notice.period.student or notice.period.classroom: notice for notice in notices_to(school.teacher.pk)}


def exists(thing):
    return type(thing).objects.filter(pk=thing.pk).exists()


def test_an_idle_classroom_is_erased_on_the_day_that_its_notice_gave(school, calendar, settings, mailoutbox):
    settings.SENDS_EMAIL, settings.PUBLIC_URL = True, "https://words.school.example"
    calendar.jump(UNTIL_NOTICE - 1)  # a year away, with both its summers, is well inside this
    assert not due(school)
    calendar.jump(1)
    assert {what: notice.erased_from.isoformat() for what, notice in due(school).items()} == {
        school.classroom: "2032-06-14"
    }
    teacher = client_of(school.teacher)
    for page in (reverse("classrooms"), reverse("classroom", args=[school.classroom.pk])):
        assert "erased, starting June 14, 2032" in teacher.get(page).text
    assert teacher.get(reverse("retention")).text.count(reverse("export", args=[school.classroom.pk])) == 1

    calendar.run(13)
    calendar.jump(5.9)
    assert exists(school.classroom)
    assert [email.to for email in mailoutbox] == [[school.teacher.email]] * 2
    assert "June 14, 2032" in mailoutbox[1].subject
    assert "https://words.school.example/retention/" in mailoutbox[1].body
    calendar.jump(0.1)
    assert (Classroom.objects.count(), Student.objects.count()) == (0, 0)
    assert AuditEntry.objects.get(action="erased_classroom").by_id is None


def test_students_who_left_go_from_a_classroom_in_use(school, calendar, settings, mailoutbox):
    settings.SENDS_EMAIL = True
    archive_student(school.omar)
    calendar.now += timedelta(days=600)
    school.table(school.session(at=calendar.now), [school.maya])
    calendar.jump(100)
    assert set(due(school)) == {school.omar, school.lucia}
    assert len(mailoutbox) == 1
    assert f"2 students of {school.classroom.name}" in mailoutbox[0].body

    teacher, administrator = client_of(school.teacher), client_of(Teacher.objects.create_superuser("it@school.example"))
    everywhere = administrator.get(reverse("retention_everywhere")).text
    assert f"Student {school.omar.pk}" in everywhere
    assert "Omar" not in everywhere + mailoutbox[0].body + teacher.get(reverse("classrooms")).text
    assert reverse("export_student", args=[school.omar.pk]) in teacher.get(reverse("retention")).text
    teacher.post(reverse("keep_records", args=[school.classroom.pk]), {"student": school.lucia.pk})
    calendar.run(14)
    assert set(Student.objects.all()) == {school.maya, school.lucia}


@pytest.mark.parametrize("upset", ["off for a year", "date set back", "backup restored", "new owner"])
def test_a_notice_starts_again(school, calendar, upset):
    calendar.jump(3000)
    calendar.run(13)
    if upset == "backup restored":
        audit.record(audit.Action.RESTORED, None)
    if upset == "new owner":
        school.teacher = Teacher.objects.create_user("new@school.example")
        Classroom.objects.update(teacher=school.teacher)
    calendar.jump({"off for a year": 365, "date set back": -400}.get(upset, 7))
    assert due(school)[school.classroom].erased_from == (calendar.now + timedelta(days=97)).date()
    calendar.run(1)
    assert exists(school.classroom)


def test_a_shorter_period_and_a_jump_still_leave_ninety_real_days(school, calendar, settings):
    calendar.jump(400)
    settings.RETENTION_MONTHS = 6
    calendar.jump(0)
    calendar.jump(30)  # in no time at all
    calendar.run(12)
    calendar.jump(5.9)
    assert exists(school.classroom)
    calendar.jump(0.1)
    assert not exists(school.classroom)


@pytest.mark.parametrize("reprieve", ["kept", "kept by IT", "played", "student added", "longer period", "right date"])
def test_a_notice_is_withdrawn(school, calendar, settings, reprieve):
    calendar.jump(3000)
    assert due(school)
    keep = reverse("keep_records", args=[school.classroom.pk])
    {
        "kept": lambda: client_of(school.teacher).post(keep),
        "kept by IT": lambda: client_of(Teacher.objects.create_superuser("it@school.example")).post(keep),
        "played": lambda: school.session(at=calendar.now),
        "student added": lambda: school.classroom.students.create(first_name="New"),
        "longer period": lambda: setattr(settings, "RETENTION_MONTHS", 120),
        "right date": lambda: setattr(calendar, "now", START),
    }[reprieve]()
    calendar.jump(0)
    assert set(due(school)) == (set(school.students) if reprieve in ("played", "student added") else set())


def test_a_move_or_a_merge_starts_a_new_period(school, calendar):
    calendar.now += timedelta(days=700)
    school.session(at=calendar.now)
    calendar.jump(0)
    assert len(due(school)) == 3
    merge_students(school.maya, school.omar)
    move_students([school.lucia], Classroom.objects.create(teacher=school.teacher, name="Next year"))
    calendar.jump(0)
    assert not due(school)


def test_only_the_owner_and_an_administrator_keep(school, calendar):
    other = School(email="other@school.example")
    calendar.jump(0)
    calendar.jump(700)
    keep, stranger = reverse("keep_records", args=[school.classroom.pk]), client_of(other.teacher)
    assert stranger.post(keep).status_code == stranger.get(reverse("retention_everywhere")).status_code == 404
    assert keep not in stranger.get(reverse("retention")).text
    for student in (other.students[0].pk, "x", 10**30):
        assert "no longer in" in client_of(school.teacher).post(keep, {"student": student}, follow=True).text
    assert due(school)
    assert due(other)


def test_a_refused_erasure_holds_up_no_other(school, calendar):
    seat = Seat.objects.get(student=school.maya)
    HarmFlag.objects.create(session=school.played.session, seat=seat, seq=1, kind="word")
    calendar.now += timedelta(days=700)
    school.session(at=calendar.now)
    calendar.run(15)
    assert list(Student.objects.all()) == [school.maya]
    assert due(school)[school.maya].is_overdue


def test_an_unread_flag_holds_up_a_whole_classroom(school, calendar):
    HarmFlag.objects.create(session=school.played.session, seat=school.played.seats.first(), seq=1, kind="word")
    calendar.jump(700)
    calendar.run(14)
    assert due(school)[school.classroom].is_overdue
    HarmFlag.objects.update(acknowledged_at=calendar.now)
    calendar.jump(0)
    assert not exists(school.classroom)


def test_a_promoted_class_keeps_its_play_when_the_old_classroom_expires(school, calendar):
    following = School([], "next@school.example")
    move_students([school.maya, school.omar], following.classroom)
    calendar.now += timedelta(days=700)
    following.table(following.session(at=calendar.now), [school.maya, school.omar])
    calendar.run(15)
    assert (list(Classroom.objects.unerased()), exists(school.lucia)) == ([following.classroom], False)
    assert list(school.played.seats.values_list("student", flat=True)) == [school.maya.pk, school.omar.pk, None]
    assert not Retention.objects.filter(classroom=school.classroom).exists()


def test_a_run_erases_one_student_while_a_class_plays(school, calendar):
    calendar.now += timedelta(days=700)
    school.session(at=calendar.now)
    School([], "other@school.example").session(at=calendar.now, status="playing")
    calendar.run(15)
    assert school.classroom.students.count() == 2


def test_administrators_get_the_notice_of_a_suspended_owner(school, calendar, settings, mailoutbox):
    settings.SENDS_EMAIL, settings.PUBLIC_URL = True, "https://words.school.example"
    Teacher.objects.update(is_active=False)
    head, other = Teacher.objects.create_superuser("it@school.example"), Teacher.objects.create_user("a@school.example")
    calendar.jump(700)
    calendar.jump(1)
    assert [email.to for email in mailoutbox] == [[head.email]]
    assert "is suspended. To keep them, open https://words.school.example/administration/" in mailoutbox[0].body
    pages = [client_of(teacher).get(reverse("classrooms")).text for teacher in (head, other)]
    assert ["records will be erased" in page for page in pages] == [True, False]


def test_an_email_that_fails_is_sent_later(school, calendar, settings, mailoutbox):
    working = settings.EMAIL_BACKEND
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.SENDS_EMAIL, settings.EMAIL_BACKEND = True, "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        calendar.jump(700)
    assert due(school)
    settings.EMAIL_BACKEND = working
    calendar.run(2)
    assert len(mailoutbox) == 1


def test_what_has_expired_is_purged_but_not_at_a_jump_of_the_date(school, calendar):
    room, sign_in = school.classroom, SignIn.objects.create(student=school.maya)

    def plant(name):
        now = calendar.now
        return [
            Invitation.objects.create(token_hash=name, expires_at=now + timedelta(days=7), first_teacher_only=False),
            SubstitutePass.objects.create(classroom=room, issued_by=school.teacher, day=now.date(), code_hash=name),
            Handover.objects.create(classroom=room, email="a@school.example", expires_at=now),
            KnownBrowser.objects.create(sign_in=sign_in, browser=name),
            WrongGuess.objects.create(sign_in=sign_in, browser=name),
            AuditEntry.objects.create(action="exported_log"),
        ]

    old, erasure = plant("old"), AuditEntry.objects.create(action="erased_student", student_id=999)
    calendar.jump(1100)
    assert all(map(exists, old))
    calendar.run(4)
    new = plant("new")
    calendar.jump(6)
    assert not any(map(exists, old))
    assert all(map(exists, [*new, erasure]))


def test_beat_names_real_tasks_and_each_fires_within_a_lesson():
    app.loader.import_default_modules()
    schedule = {entry["task"]: entry["schedule"] for entry in app.conf.beat_schedule.values()}
    assert set(schedule) <= set(app.tasks)
    assert {"enforce_retention", "finish_erasures", "expire_backups"} <= {task.split(".")[-1] for task in schedule}
    assert max(schedule.values()) <= 5 * 60


@pytest.mark.parametrize("value", ["5", "121", "-1", "two years", "1.5"])
def test_a_bad_period_is_one_clear_line(monkeypatch, value):
    monkeypatch.setenv("MONTHS", value)
    with pytest.raises(
        ImproperlyConfigured, match=r"^MONTHS must be a whole number from 6 to 120\. Unset, it is 24\.$"
    ):
        whole_number("MONTHS", default=24, least=6, most=120)
