"""Classrooms and teachers, and the pages that confirm an erasure."""

import pytest
from allauth.account.models import EmailAddress
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from classrooms.analytics.projection import project_table
from classrooms.analytics.rebuild import rebuild
from classrooms.models import (
    AuditEntry,
    Classroom,
    Erasure,
    Handover,
    HarmFlag,
    Invitation,
    SessionTable,
    StorySentence,
    Student,
    Tally,
    Teacher,
)
from classrooms.privacy import erasing_storage
from classrooms.privacy.erasing import erase_classroom, erase_student, erase_teacher
from classrooms.privacy.tasks import finish_erasures
from classrooms.roster.lifecycle import move_students
from games.live.models import LogRow, Table
from tests.support.accounts import signed_in
from tests.support.planted import keep_unfinished, planted_school, traces_in, whole_database, written_story
from tests.support.records import School, listed
from tests.support.report_pages import text_of


@pytest.fixture
def school(db, client):
    return planted_school(client)


def test_one_who_moved_on_keeps_her_history_when_her_old_classroom_and_teacher_go(school):
    maya, head = school.students[0], signed_in("head@school.example", is_administrator=True)
    hand = written_story()
    kept = keep_unfinished(school, hand)
    SessionTable.objects.filter(pk=kept.pk).update(session=school.session())  # as resuming it does
    project_table(kept.pk)
    without_her = school.table(school.session(), school.students[1:])
    HarmFlag.objects.create(session=school.story.session, seat=school.story.seats.get(student=maya), seq=1, kind="word")
    move_students([maya], new := Classroom.objects.create(teacher=head.teacher, name="Room 20"))

    def history():
        pages = [reverse(name, args=[maya.pk]) for name in ("student_progress", "student_vocabulary")]
        tallies = Tally.objects.filter(seat__student=maya).order_by("session_id").values_list("session", "counts")
        return [text_of(head.get(page)).replace("Zephyrine", "…") for page in pages], list(tallies)

    before = history()
    erase_teacher(school.teacher, head.teacher, with_classrooms=True)

    assert all(rebuild(list(SessionTable.objects.values_list("pk", flat=True))))
    assert (history(), len(before[1])) == (before, 3)
    left = whole_database()
    assert traces_in(left) == set()
    assert [text for text in ("Room 12", "owner@", "Lucia", "argued", "skibidi", "birthday") if text in left] == []
    assert not Table.objects.filter(pk=without_her.pk).exists()
    assert (list(Teacher.objects.all()), list(Student.objects.all())) == ([head.teacher], [maya])
    lists = [head.get(reverse(name)).text for name in ("administration", "use_by_classroom", "audit_trail")]
    assert not any("nobody" in page or "An erased classroom" in page for page in lists)
    assert f"Classroom {school.classroom.pk} (erased)" in lists[-1]
    assert head.get(reverse("erase_classroom", args=[school.classroom.pk])).status_code == 404
    erased = AuditEntry.objects.filter(action__startswith="erased").values_list("student_id", flat=True)
    assert set(erased) == {None, school.her.pk, school.students[2].pk}

    erase_student(maya, head.teacher)
    finish_erasures()
    assert (list(Classroom.objects.all()), Table.objects.count(), LogRow.objects.count()) == ([new], 0, 0)


def test_a_classroom_takes_its_students_out_of_the_ones_that_they_came_from(school):
    new = Classroom.objects.create(teacher=school.teacher, name="Room 20")
    move_students([school.her], new)
    lesson = school.session(status="playing", code="ABCDEF")
    with pytest.raises(ValidationError, match="session is still open"):
        erase_classroom(new, None)
    lesson.delete()
    call_command("erase_classroom", new.pk, "--yes")

    assert traces_in(whole_database()) == set()
    assert listed(StorySentence, "text") == [("Fred … ….",), ("… … the",)]


def test_with_no_reader_in_the_way_an_erasure_is_finished_at_once(transactional_db):
    erase_student(School().students[0], None)
    assert not Erasure.objects.exists()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite's file is rewritten")
def test_a_large_database_is_rewritten_only_after_an_idle_hour(transactional_db, monkeypatch):
    monkeypatch.setattr(erasing_storage, "SMALL_DATABASE", 0)
    leaving, playing = School(), School(email="other@school.example")
    lesson, an_hour_ago = playing.session(status="playing", code="ABCDEF"), timezone.now() - erasing_storage.IDLE
    erase_classroom(leaving.classroom, None)
    Erasure.objects.update(began_at=an_hour_ago)
    for closed_at, waits in ((None, True), (timezone.now(), True), (an_hour_ago, False)):
        lesson.status, lesson.closed_at = "closed" if closed_at else "playing", closed_at
        lesson.save()
        finish_erasures()
        assert Erasure.objects.exists() == waits


def test_a_teacher_goes_with_every_trace_of_the_address(school):
    teacher, other = school.teacher, School(["Ines"], "other@school.example")
    soon = {"expires_at": timezone.now()}
    EmailAddress.objects.create(user=teacher, email=teacher.email)
    Handover.objects.create(classroom=other.classroom, email=teacher.email, **soon)
    Invitation.objects.create(token_hash="a", first_teacher_only=False, email=teacher.email, **soon)
    Invitation.objects.create(token_hash="b", first_teacher_only=False, invited_by=teacher, **soon)
    other.classroom.colleagues.create(teacher=teacher, role="co_teacher")
    note = other.students[0].notes.create(classroom=other.classroom, author=teacher, text="Reads well.")
    before = whole_database()
    with pytest.raises(ValidationError, match="still owns classrooms"):
        erase_teacher(teacher, None)
    assert whole_database() == before

    call_command("erase_teacher", "Owner@school.example", "--with-classrooms", "--yes")

    assert teacher.email not in whole_database()
    assert traces_in(whole_database()) == set()
    assert (Session.objects.count(), Invitation.objects.count(), Classroom.objects.get()) == (0, 0, other.classroom)
    note.refresh_from_db()
    assert (note.text, note.author) == ("Reads well.", None)


def test_the_last_administrator_stays_and_any_other_teacher_can_leave(db):
    head = signed_in("head@school.example", is_administrator=True)
    Teacher.objects.create_user("suspended@school.example", is_administrator=True, is_active=False)
    page, confirmed = reverse("erase_teacher", args=[head.teacher.pk]), {"name": "head@school.example"}
    assert "only administrator" in head.post(page, confirmed).text

    Teacher.objects.create_user("deputy@school.example", is_administrator=True)
    assert "The account is erased." in head.post(page, confirmed, follow=True).text
    assert "head@" not in whole_database()


def test_only_the_right_person_with_the_right_name_erases(school):
    colleague, head = signed_in("co@school.example"), signed_in("head@school.example", is_administrator=True)
    school.classroom.colleagues.create(teacher=colleague.teacher, role="co_teacher")
    student, room, account = (
        reverse(f"erase_{what}", args=[subject.pk])
        for what, subject in {"student": school.her, "classroom": school.classroom, "teacher": school.teacher}.items()
    )
    assert {colleague.get(page).status_code for page in (student, room, account)} == {404}
    assert head.get(student).status_code == 404
    assert "nothing was erased" in school.client.post(student, {"name": "Zephyrine"}).text
    assert "still owns classrooms" in head.post(account, {"name": school.teacher.email}).text
    assert Student.objects.count() == 3

    assert "The student is erased." in school.client.post(student, {"name": "zephyrine  quaxley"}, follow=True).text
    assert "Its 2 students are erased" in head.get(room).text
    assert "The classroom is erased." in head.post(room, {"name": "Room 12"}, follow=True).text
    assert not Student.objects.exists()
