import pytest
from django.urls import reverse

from classrooms.hosting.plan import read_plan
from classrooms.hosting.seating import open_table
from classrooms.models import Classroom
from classrooms.roster.limits import LONGEST_PASTE, MOST_STUDENTS


def test_a_classroom_and_its_students_in_one_step(owner, outsider):
    fields = {"name": "Room 5", "time_zone": "Asia/Calcutta", "names": "1. Rivera, Maya\n2. Sam", "confirm": ""}
    page = owner.post("/classrooms/", {**fields, "teacher": outsider.teacher.pk, "is_demo": "on"}, follow=True)
    made = owner.teacher.classrooms.get()
    assert (made.time_zone, made.is_demo) == ("Asia/Calcutta", False)
    assert [student.full_name for student in made.students.all()] == ["Maya Rivera", "Sam"]
    assert "2 students" in page.text
    assert "Room 5" not in outsider.get("/classrooms/").text


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"name": " "}, "This field is required"),
        ({"time_zone": "../../Mars"}, "Select a valid choice"),
        ({"names": "Ines\n12345"}, "“12345” is not a name"),
        ({"names": "Ines\n" + "a" * LONGEST_PASTE}, "at most 30000 characters"),
    ],
)
def test_a_refused_classroom_keeps_what_was_pasted(owner, fields, complaint):
    page = owner.post("/classrooms/", {"name": "Room 5", "names": "Ines", **fields}).text
    assert complaint in page
    assert "Ines" in page
    assert not Classroom.objects.exists()


def test_more_names_reach_the_open_session(owner, room, session):
    fields = {"names": "Maya Rivera\nOtto Outsider", "confirm": ""}
    page = owner.post(reverse("import_students", args=[room.pk]), fields, follow=True)
    assert "Added 1 student. 1 was here already." in page.text
    assert sorted(read_plan(session.pk, session.version).names.values()) == ["Maya", "Otto", "Sam L.", "Sam O."]


def test_a_list_that_overfills_the_classroom_adds_nobody(owner, room):
    page = owner.post(reverse("import_students", args=[room.pk]), {"names": "Pat\n" * MOST_STUDENTS, "confirm": ""})
    assert "this would make 203" in page.text
    assert room.students.count() == 3


def test_a_name_and_supports_reach_the_table_and_stay_off_the_list(owner, room, maya, session):
    open_table(session, 1, [maya.pk])
    session.claims.create(student=maya, status="admitted")
    fields = {"first_name": "Maia", "last_name": "Rivera", "pace": 0, "cue": "choices", "level": 1}
    listing = owner.post(reverse("student", args=[maya.pk]), fields, follow=True).text
    plan = read_plan(session.pk, session.version)
    ((terms,),) = (table.direct.directions.seats for table in plan.tables.values())
    assert (plan.names[maya.pk], terms.pace, terms.cue, terms.level) == ("Maia", None, "choices", 1)
    assert not any(support in listing for support in ("No clock", "Three choices", "Level 1"))

    owner.post(reverse("student", args=[maya.pk]), {"first_name": "Maia", "pace": "", "cue": "", "level": ""})
    maya.refresh_from_db()
    assert (maya.pace, maya.cue, maya.level) == (None, "", None)


def test_only_a_student_who_never_played_can_be_removed(owner, room, maya, session):
    open_table(session, 1, [maya.pk])
    for student in room.students.all():
        owner.post(reverse("remove_student", args=[student.pk]))
    assert read_plan(session.pk, session.version).names == {maya.pk: "Maya"}
    assert "Remove this student" not in owner.get(reverse("student", args=[maya.pk])).text


def test_settings_reach_the_open_session(owner, room, session):
    fields = {
        "name": "Room 14",
        "time_zone": "America/Denver",
        "allow_classmates": "on",
        "own_names": "Ms. Frizzle\r\n",
    }
    assert "Room 14" in owner.post(reverse("classroom_settings", args=[room.pk]), fields, follow=True).text
    house = read_plan(session.pk, session.version).house
    assert (house.allow_classmates, house.names) == (True, ("Ms. Frizzle",))
    assert '"America/Denver" selected' in owner.get(reverse("classroom_settings", args=[room.pk])).text
