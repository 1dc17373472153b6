"""Restoring over data that is there already."""

from datetime import timedelta
from io import StringIO
from zipfile import ZipFile

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from classrooms.administration.ownership import hand_over
from classrooms.hosting import sessions
from classrooms.models import AuditEntry, Classroom, ClassSession, Student, Teacher
from classrooms.privacy.erasing import erase_classroom, erase_student, erase_teacher
from classrooms.roster.lifecycle import move_students
from classrooms.roster.lifecycle_merge import merge_students
from tests.releases.kept import RELEASES
from tests.support.records import MONDAY, School
from tests.support.whole_school import call
from toutilix_edu.backups.erasing_again import erase_again
from toutilix_edu.backups.trail import carry_over

pytestmark = pytest.mark.server


def restore(*arguments):
    call_command("restore", *arguments, stdout=(said := StringIO()))
    return said.getvalue()


def people():
    return [list(model.objects.order_by("pk").values_list("pk", flat=True)) for model in (Teacher, Classroom, Student)]


def trail():
    return list(AuditEntry.objects.order_by("pk").values_list("pk", "at", "action"))


def with_a_bad_row(backup):
    """Its checksums are right, so only the database can refuse it."""
    with ZipFile(backup) as good, ZipFile(bad := backup.with_name("bad.zip"), "w") as copy:
        for name in good.namelist():
            copy.writestr(name, b"" if name == "tables/classrooms_teacher.jsonl" else good.read(name))
    return bad


def a_term_of_leavers():
    """It runs in one process of its own, since a process for each step would take much longer."""
    if connection.vendor == "postgresql":
        restore(RELEASES[-1].backup)
    call_command("migrate", verbosity=0)
    room, closing_room, last_room = Classroom.objects.order_by("pk")
    leaver, heir = Teacher.objects.order_by("pk")
    Teacher.objects.update(is_administrator=True)
    zebedee, twin = (room.students.create(first_name=name) for name in ("Zebedee", "Zebedeeah"))
    session = sessions.open_session(ClassSession(classroom=room, game="story"))
    call_command("backup", backup := settings.DATA_FOLDER / "monday.zip")
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", backup)

    sessions.finish(session.pk, "now")
    merge_students(zebedee, twin)
    erase_student(zebedee, leaver)
    move_students([closing_room.students.first()], last_room)
    erase_classroom(closing_room, leaver)
    hand_over([room, last_room], leaver, heir, leaver)
    erase_teacher(leaver, heir)
    expected = people()
    newcomer = room.students.create(first_name="Newcomer")
    before = people(), trail()

    with pytest.raises(CommandError, match="Add --replace"):
        restore(backup)
    assert (people(), trail()) == before
    with pytest.raises(CommandError, match="the old data is as it was"):
        restore(with_a_bad_row(backup), "--replace")
    assert people() == before[0]

    said = restore(backup, "--replace")
    assert people() == expected
    assert set(Classroom.objects.unerased().values_list("teacher", flat=True)) == {heir.pk}
    assert trail()[: len(before[1])] == before[1]
    assert trail()[-1][-1] == "restored"
    assert room.students.create(first_name="Next").pk == newcomer.pk + 1
    return said


def test_it_keeps_the_old_data_the_audit_trail_and_every_erasure(empty, school):
    place = empty if "DATABASE_URL" in empty else school
    said = call(place, a_term_of_leavers)
    with ZipFile(said.splitlines()[0].removeprefix("Backed up the data that was here to ")) as safety:
        assert b"Newcomer" in safety.read("tables/classrooms_student.jsonl")
    assert "Erased teacher 1 again." in said
    for file in place["TOUTILIX_DATA"].glob("toutilix.sqlite3*"):
        assert file.name == "toutilix.sqlite3"
        assert b"Zebedee" not in file.read_bytes()


@pytest.mark.django_db
def test_another_schools_erasures_erase_nobody():
    student = School().students[0]
    elsewhere = [
        {"id": 1, "action": "backed_up", "at": MONDAY - timedelta(days=1)},
        {"id": 2, "action": "erased_student", "at": MONDAY + timedelta(days=1), "student_id": student.pk},
    ]
    assert "no record of that backup" in carry_over(elsewhere, MONDAY)[0]
    assert Student.objects.enrolled().filter(pk=student.pk).exists()


@pytest.mark.django_db
def test_an_erased_teacher_whose_heir_is_not_in_the_backup_is_suspended_and_the_classroom_stays():
    school = School()
    [note] = erase_again([AuditEntry(action="erased_teacher", teacher_id=school.teacher.pk)])
    assert "YOU MUST ERASE THEM AGAIN" in note
    assert not Classroom.objects.get().teacher.is_active


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("erased", "left"), [(["old"], [0]), (["new"], [1]), (["old", "new"], []), (["new", "old"], [])]
)
def test_a_student_who_moved_to_a_newer_classroom_goes_with_that_one_alone(erased, left):
    school = School()
    moved, _ = pair = [student.pk for student in school.students[:2]]
    rooms = {"old": school.classroom.pk, "new": school.classroom.pk + 50}
    move = AuditEntry(action="moved_student_in", student_id=moved, classroom_id=rooms["new"])
    erase_again([move, *(AuditEntry(action="erased_classroom", classroom_id=rooms[room]) for room in erased)])
    assert list(Student.objects.filter(pk__in=pair).values_list("pk", flat=True)) == [pair[place] for place in left]
