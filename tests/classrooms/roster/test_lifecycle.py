"""Merging, moving and archiving, with records that were really played."""

from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.db.models import UniqueConstraint
from django.urls import reverse

from classrooms.hosting import sessions
from classrooms.hosting.plan import read_plan
from classrooms.models import Classroom, KeptApart, RecallAttempt, SignIn, Student, Teacher
from classrooms.reports.class_over_time import class_over_time
from classrooms.reports.each_student import student_rows
from classrooms.reports.evidence import read_groups, sessions_with
from classrooms.reports.history import read_history, sum_of
from classrooms.reports.session import session_report
from classrooms.reports.student import student_report
from classrooms.roster.lifecycle import archive_student, move_students, restore_student
from classrooms.roster.lifecycle_merge import CLASHES, keys_to_student, likely_duplicates, merge_students
from classrooms.roster.limits import MOST_STUDENTS
from tests.support.records import MONDAY, School, all_records
from tests.support.worked_games import worked_hand, worked_rounds


@pytest.fixture
def school(db):
    school = School()
    school.story = school.record(worked_hand().log)
    school.record(worked_rounds().log, "wes-x-can", MONDAY + timedelta(days=1))
    school.maya, school.omar, school.lucia = school.students
    return school


@pytest.fixture
def elsewhere(db):
    return Classroom.objects.create(teacher=Teacher.objects.create_user("next@school.example"), name="Room 20")


def played(student):
    return sum_of(read_history(student.classroom, student.pk).of(student.pk), "played")


def pairs():
    return set(KeptApart.objects.values_list("first", "second"))


def keep_apart(*students):
    first, second = sorted(student.pk for student in students)
    KeptApart.objects.create(first_id=first, second_id=second)


def test_two_entries_at_one_table_become_one_with_every_record(school):
    records, both = all_records(), played(school.maya) + played(school.omar)
    assert played(school.maya) < both
    for student in school.students:
        school.story.session.claims.create(student=student, status="admitted", token_hash=student.pk)
    merge_students(school.maya, school.omar)
    assert (all_records(), played(school.maya), student_report(school.maya).sessions) == (records, both, 2)
    assert [name for _, name in session_report(school.story.session).tables[school.story.pk].students] == [
        "Maya",
        "Lucia",
    ]
    assert sorted(school.maya.claims.values_list("status", flat=True)) == ["admitted", "replaced"]


def test_the_kept_entry_wins_and_the_duplicate_fills_its_gaps(school):
    Student.objects.filter(pk=school.maya.pk).update(pace=0, archived_at=MONDAY)
    twin = school.classroom.students.create(first_name="Maia", last_name="R", school_id="77", pace=3, cue="letter")
    merge_students(school.maya, twin)
    merged = Student.objects.values_list("first_name", "last_name", "school_id", "pace", "cue", "archived_at")
    assert merged.get(pk=school.maya.pk) == ("Maya", "", "77", 0, "letter", None)


def test_merging_keeps_pairs_and_one_planned_seat(school):
    twin = school.classroom.students.create(first_name="Maia")
    for pair in [(twin, school.maya), (twin, school.omar), (twin, school.lucia), (school.maya, school.omar)]:
        keep_apart(*pair)
    for number, student in enumerate([school.maya, twin], start=1):
        school.classroom.planned_seats.create(student=student, table_number=number)
    merge_students(school.maya, twin)
    assert pairs() == {(school.maya.pk, school.omar.pk), (school.maya.pk, school.lucia.pk)}
    assert list(school.classroom.planned_seats.values_list("student", "table_number")) == [(school.maya.pk, 1)]


@pytest.mark.parametrize(("secrets", "left"), [(["first", "second"], "first"), ([None, "second"], "second")])
def test_merging_leaves_one_secret(school, secrets, left):
    for student, secret in zip([school.maya, school.omar], secrets, strict=True):
        if secret:
            SignIn.objects.create(student=student, secret=secret).browsers.create(browser="a Chromebook")
    merge_students(school.maya, school.omar)
    assert list(SignIn.objects.values_list("student", "secret")) == [(school.maya.pk, left)]


def test_merging_reaches_every_column_that_points_at_a_student(db):
    with connection.cursor() as cursor:
        columns = {
            (table, column)
            for table in connection.introspection.table_names(cursor)
            for column, target in connection.introspection.get_relations(cursor, table).items()
            if target[1] == Student._meta.db_table
        }
    assert columns == {(key.model._meta.db_table, key.column) for key in keys_to_student()}


@pytest.mark.parametrize("key", keys_to_student(), ids=str)
def test_a_relation_that_can_clash_says_how_to_merge(key):
    meta = key.model._meta
    unique = [*meta.unique_together, *(one.fields for one in meta.constraints if isinstance(one, UniqueConstraint))]
    assert key.model in CLASHES or not (key.unique or any(key.name in fields for fields in unique))


@pytest.mark.parametrize("how", ["admitted", "waiting", "seated"])
def test_nothing_is_done_to_a_student_in_an_open_session(school, elsewhere, how):
    session = school.session(status="playing", closed_at=None)
    if how == "seated":
        school.table(session, [school.omar])
    else:
        session.claims.create(student=school.omar, status=how)
    before = list(Student.objects.values_list())
    for change, arguments in [
        (merge_students, (school.maya, school.omar)),
        (merge_students, (school.omar, school.maya)),
        (move_students, ([school.maya, school.omar], elsewhere)),
        (archive_student, (school.omar,)),
    ]:
        with pytest.raises(ValidationError, match="Omar is in a session that is still open"):
            change(*arguments)
    assert list(Student.objects.values_list()) == before


def test_a_second_click_finds_the_list_changed(school, elsewhere):
    merge_students(school.maya, school.omar)
    move_students([school.lucia], elsewhere)
    for other in (school.omar, school.lucia):
        with pytest.raises(ValidationError, match="changed meanwhile"):
            merge_students(school.maya, other)


def test_likely_duplicates_share_a_name_or_an_id_and_have_no_two_ids():
    entries = [("Maya", ""), ("MAYA", "1"), ("Maia", "1"), ("Sam", "2"), ("Sam", "3")]
    students = [Student(pk=pk, first_name=name, school_id=number) for pk, (name, number) in enumerate(entries)]
    assert [(first.pk, second.pk) for first, second in likely_duplicates(students)] == [(0, 1), (1, 2)]


def test_a_history_moves_and_the_old_reports_stay_whole(school, elsewhere):
    def whole_class(classroom):
        return class_over_time(classroom, read_history(classroom))

    def taking_part(classroom):
        history = read_history(classroom, following=[school.maya.pk])
        return student_rows(history, [school.maya], {school.maya.pk: "Maya"})[0].cells[-1]

    def old_reports():
        report = whole_class(school.classroom)
        figures = [headline.series.overall for family in report.headlines for headline in family]
        rows = [(row.students, row.summary) for row in report.sessions]
        return figures, rows, report.stories, session_report(school.story.session).tables

    def own(student):
        report = student_report(Student.objects.get(pk=student.pk))
        groups = report.words_lately + report.names_lately
        words = [[(item.text, item.tried, item.note, item.detail) for item in group.hits] for group in groups]
        practice = [(word.word, word.tries, word.patterns) for word in report.vocabulary.to_practice]
        return report.sessions, report.bands, report.recall_splits, practice, words

    before = old_reports(), own(school.maya), taking_part(school.classroom)
    move_students([school.maya], elsewhere)
    assert (old_reports(), own(school.maya), taking_part(elsewhere)) == before
    assert whole_class(elsewhere).sessions == []


def test_the_new_teacher_gets_no_session_and_no_other_childs_word(school, elsewhere, client):
    RecallAttempt.objects.filter(own=False).exclude(kind="star").update(word="classmatesword")
    move_students([school.maya], elsewhere)
    client.force_login(elsewhere.teacher)
    progress = reverse("student_progress", args=[school.maya.pk])
    for page in ("", "vocabulary/", "words/", "recalls/", "names/", "recall/"):
        text = client.get(progress + page).text
        assert "Sep 1" in text
        assert not any(leak in text for leak in ("/sessions/", "classmatesword", 'class="story"', "Omar", "Room 12"))
    tallies = read_history(elsewhere, school.maya.pk).of(school.maya.pk)
    (group,) = read_groups(school.maya.pk, tallies, sessions_with(tallies, "recalls"), "recalls")
    assert len(group.hits) == RecallAttempt.objects.filter(seat__student=school.maya).count()
    assert progress in client.get(reverse("progress", args=[elsewhere.pk])).text

    report = reverse("session_report", args=[school.story.session_id])
    assert client.get(report).status_code == 404
    client.force_login(school.teacher)
    assert client.get(progress).status_code == 404
    assert progress not in client.get(report).text


def test_a_history_runs_on_across_classrooms_in_order(school, elsewhere):
    old = school.classroom
    move_students(school.students, elsewhere)
    school.classroom = elsewhere
    school.record(worked_hand().log, at=MONDAY + timedelta(days=7))
    move_students(list(elsewhere.students.all()), old)
    labels = [session.label for session in read_history(old, school.maya.pk).of(school.maya.pk)]
    assert labels == ["Sep 14", "Sep 15", "Sep 21, 2026"]


def test_a_pair_stays_only_if_both_move(school, elsewhere):
    keep_apart(school.maya, school.omar)
    keep_apart(school.maya, school.lucia)
    school.classroom.planned_seats.create(student=school.maya, table_number=1)
    move_students([school.maya, school.omar], elsewhere)
    assert pairs() == {(school.maya.pk, school.omar.pk)}
    assert not school.classroom.planned_seats.exists()


def test_archived_students_are_outside_the_limit(school, elsewhere):
    archive_student(school.maya)
    Student.objects.bulk_create(Student(classroom=elsewhere, first_name="Pat") for _ in range(MOST_STUDENTS))
    with pytest.raises(ValidationError, match="would make 201"):
        move_students([school.omar], elsewhere)
    leaver = elsewhere.students.first()
    archive_student(leaver)
    move_students([school.omar], elsewhere)
    with pytest.raises(ValidationError, match="would make 201"):
        restore_student(leaver)
    assert elsewhere.students.enrolled().count() == MOST_STUDENTS


def test_a_kept_game_resumes_without_those_who_left(school, elsewhere):
    twin, ben = (school.classroom.students.create(first_name=name) for name in ("Maia", "Ben"))
    kept = school.session(ending="keep")
    table = school.table(kept, [*school.students, twin, ben])
    merge_students(school.maya, twin)
    move_students([school.omar], elsewhere)
    archive_student(school.lucia)
    session = sessions.resume_kept(kept)
    for student in (school.maya, ben):
        session.claims.create(student=student, status="admitted", token_hash=student.pk)
    sessions.start(session.pk)
    plan = read_plan(session.pk)
    assert sorted(plan.names.values()) == ["Ben", "Maya"]
    assert plan.seat_names(table.pk) == ["Maya", "Omar", "Lucia", "Maya", "Ben"]
    assert [terms.sat_out for terms in plan.tables[table.pk].direct.directions.seats] == [0, 1, 1, 1, 0]
    assert plan.places[school.maya.pk] == (table.pk, 0)
