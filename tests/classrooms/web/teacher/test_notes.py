from datetime import UTC, datetime

import pytest
from django.utils import timezone

from classrooms.models import Classroom, Note
from classrooms.models.notes import LONGEST_NOTE
from classrooms.roster.lifecycle import move_students
from classrooms.roster.lifecycle_merge import merge_students
from tests.support.records import School
from tests.support.worked_games import worked_hand

TEXT = "Reads aloud <b>gladly</b> now"
SHOWN = "Reads aloud &lt;b&gt;gladly&lt;/b&gt; now"


@pytest.fixture
def page(maya):
    return f"/students/{maya.pk}/notes/"


@pytest.fixture
def note(owner, page):
    assert owner.post(page, {"text": TEXT}).url == page
    return Note.objects.get()


def test_a_note_is_added_dated_edited_and_deleted(owner, room, page, note):
    Classroom.objects.filter(pk=room.pk).update(time_zone="America/Los_Angeles")
    Note.objects.update(written_at=datetime(2026, 10, 1, 6, 30, tzinfo=UTC))
    shown = owner.get(page)
    assert SHOWN in shown.text and f"Sept. 30, 2026 · {owner.teacher.email}" in shown.text
    assert "no-store" in shown["Cache-Control"]

    changed = owner.post(f"{page}{note.pk}/", {"text": "Two\r\nlines"}, follow=True).text
    assert "Two\nlines" in changed and "edited" in changed
    assert "No notes yet" in owner.post(f"{page}{note.pk}/delete/", follow=True).text


def test_the_report_counts_notes_for_teachers_and_holds_none(owner, coach, maya, page, note):
    report = f"/students/{maya.pk}/progress/"
    assert "Notes (1)" in owner.get(report).text and "gladly" not in owner.get(report).text
    assert "Notes" not in coach.get(report).text
    assert coach.get(page).status_code == 404


def test_nothing_printed_or_exported_holds_a_note(owner, note):
    school = School(email="played@school.example")
    school.record(worked_hand().log)
    Classroom.objects.filter(pk=school.classroom.pk).update(teacher=owner.teacher)
    Note.objects.update(student=school.students[2], classroom=school.classroom)
    for end in ("print/", "print/family/", "print/practice/", "export/measures.csv", "export/log.csv"):
        text = owner.get(f"/classrooms/{school.classroom.pk}/progress/{end}").getvalue().decode()
        assert "Lucia" in text and "gladly" not in text


@pytest.mark.parametrize("editing", [False, True])
def test_a_note_that_is_too_long_comes_back_whole(owner, page, note, editing):
    url, longest = f"{page}{note.pk}/" if editing else page, "a\r\n" * (LONGEST_NOTE // 2 - 1) + "zz"
    refused = owner.post(url, {"text": longest + "z"}).text
    assert longest + "z" in refused and "at most 2000" in refused
    assert "Write something first" in owner.post(url, {"text": " "}).text
    assert Note.objects.get().text == TEXT
    assert owner.post(url, {"text": longest}).status_code == 302


def test_an_edit_of_a_deleted_note_is_offered_as_a_new_one(owner, page, note):
    Note.objects.all().delete()
    answer = owner.post(f"{page}{note.pk}/", {"text": "Second thoughts"}).text
    assert "deleted meanwhile" in answer and "Second thoughts" in answer


def test_a_co_teacher_reads_a_note_but_cannot_change_it(owner, co_teacher, page, note):
    assert SHOWN in co_teacher.get(page).text
    assert {co_teacher.post(f"{page}{note.pk}/{end}", {"text": "x"}).status_code for end in ("", "delete/")} == {404}
    co_teacher.post(page, {"text": "Mine"})
    owner.post(f"{page}{Note.objects.get(text='Mine').pk}/delete/")
    assert Note.objects.get().text == TEXT


def test_notes_follow_a_student_to_the_same_teacher_only(owner, outsider, maya, page, note):
    move_students([maya], Classroom.objects.create(teacher=owner.teacher, name="Next year"))
    assert SHOWN in owner.get(page).text
    maya.refresh_from_db()
    move_students([maya], Classroom.objects.create(teacher=outsider.teacher, name="Theirs"))
    assert "No notes yet" in outsider.get(page).text
    outsider.post(f"{page}{note.pk}/delete/")
    assert Note.objects.exists()


def test_an_archived_classrooms_notes_are_read_only(owner, page, note):
    Classroom.objects.update(archived_at=timezone.now())
    assert SHOWN in owner.get(page).text
    refused = owner.post(page, {"text": "Too late"}).text
    assert "was not saved" in refused and "Too late" in refused
    assert Note.objects.count() == 1


def test_notes_survive_a_merge(owner, room, maya, note):
    kept = room.students.create(first_name="Maya")
    merge_students(kept, maya)
    assert SHOWN in owner.get(f"/students/{kept.pk}/notes/").text


def test_a_double_click_saves_one_note_and_the_same_words_another_day_save_another(owner, page, note):
    owner.post(page, {"text": TEXT})
    assert Note.objects.count() == 1

    Note.objects.update(written_at=datetime(2020, 10, 1, tzinfo=UTC))
    owner.post(page, {"text": TEXT})
    assert Note.objects.count() == 2
