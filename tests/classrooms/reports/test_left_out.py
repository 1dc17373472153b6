from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.models import Classroom, LeftOutSession
from classrooms.reports.across_classrooms import classroom_rows
from classrooms.reports.history import read_history
from classrooms.roster.lifecycle import move_students
from classrooms.roster.lifecycle_merge import merge_students
from tests.support.records import MONDAY, School, all_records
from tests.support.worked_games import worked_hand, worked_rounds


@pytest.fixture
def school(db, client):
    school = School()
    school.story = school.record(worked_hand().log).session
    school.record(worked_rounds().log, "wes-x-can", MONDAY + timedelta(days=1))
    school.omar = school.students[1]
    client.force_login(school.teacher)
    return school


def leave_out(client, student, session, **more):
    return client.post(f"/students/{student.pk}/left-out/", {"session": session.pk, **more}, follow=True)


def games_of(student):
    """Those that count, and those that are left out."""
    student.refresh_from_db()
    history = read_history(student.classroom, student.pk)
    return [each.game for each in history.of(student.pk)], [each.game for each in history.left_out.get(student.pk, [])]


def class_recall(school):
    return [counts["recall"] for counts in read_history(school.classroom).of_class(["recall"]).values() if counts]


def test_a_session_leaves_one_students_figures_and_the_classs_until_that_is_undone(school, client):
    pages = [f"/students/{school.omar.pk}/progress/{page}" for page in ("", "words/", "vocabulary/", "recalls/")]
    records = all_records()
    for _ in range(2):
        page = leave_out(client, school.omar, school.story).text

    assert "Left out of every figure:" in page
    assert 'name="undo"' in page
    assert games_of(school.omar) == (["wes-x-can"], ["story"])
    assert games_of(school.students[0]) == (["story", "wes-x-can"], [])
    assert class_recall(school) == [(2, 4)]
    assert not any("glimmer" in client.get(page).text for page in pages)
    assert all_records() == records

    leave_out(client, school.omar, school.story, undo="")
    assert class_recall(school) == [(5, 8)]
    assert all("glimmer" in client.get(page).text for page in pages)


def test_the_sessions_page_keeps_the_story_and_lists_who_is_left_out(school, client):
    page = leave_out(client, school.omar, school.story, page="session_report").text

    assert all(text in page for text in ("glimmer", "Omar</a> (left out)", "Your corrections (1)", "Omar: left out"))


def test_it_leaves_the_coachs_figures_too(school, client):
    school.classroom.sessions.update(opened_at=timezone.now())
    leave_out(client, school.omar, school.story)

    first_try = classroom_rows(Classroom.objects.all())[0].figures[0]
    assert (first_try.total, first_try.chances) == (2, 4)


def test_only_a_session_that_the_student_played_can_be_left_out(school, client):
    assert leave_out(client, school.omar, school.session()).status_code == 404
    assert "Choose a session" in client.post(f"/students/{school.omar.pk}/left-out/", follow=True).text
    assert not LeftOutSession.objects.exists()


@pytest.mark.parametrize("both", [False, True])
def test_it_survives_a_merge(school, client, both):
    kept = school.students[0] if both else school.classroom.students.create(first_name="Omar")
    for student in [school.omar, kept][: 1 + both]:
        leave_out(client, student, school.story)
    merge_students(kept, school.omar)

    assert games_of(kept) == (["wes-x-can"], ["story"])


def test_it_survives_a_move_and_the_new_teacher_can_undo_it(school, client):
    leave_out(client, school.omar, school.story)
    next_year = School(names=(), email="next@school.example")
    move_students([school.omar], next_year.classroom)
    assert games_of(school.omar) == (["wes-x-can"], ["story"])
    assert "Omar: left out" in client.get(f"/sessions/{school.story.pk}/report/").text

    client.force_login(next_year.teacher)
    leave_out(client, school.omar, school.story, undo="")
    assert games_of(school.omar) == (["story", "wes-x-can"], [])
