import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.urls import reverse

from classrooms.models import AuditEntry, Classroom, Seat, SignIn, Student, Teacher
from classrooms.privacy.erasing import erase_student
from classrooms.privacy.export_sections import sections_about
from classrooms.roster.lifecycle import move_students
from tests.support.planted import TRACES, planted_school, traces_in

# They say when a record expires, and nothing about the child. They are erased all the same.
NOT_EXPORTED = {"Retention"}


@pytest.fixture
def school(db, client):
    return planted_school(client)


def opened(file):
    with ZipFile(file) as archive:
        return archive.read("student.html").decode(), json.loads(archive.read("student.json"))


def download(school, language="en"):
    answer = school.client.post(reverse("export_student", args=[school.her.pk]), {"language": language})
    return opened(BytesIO(answer.content))


def test_it_has_all_about_her_and_no_classmate_or_secret(school):
    school.her.notes.create(classroom=school.classroom, text="<b>Bold</b> with Rose, and Lucia’s friend.")
    school.classroom.students.create(first_name="Rose")
    page, data = download(school)

    for text in (page, json.dumps(data)):
        assert traces_in(text) == set(TRACES)
        assert [word for word in ("Maya", "Lucia", "Rose", "live-", "Messi", "ouch") if word in text] == []
    assert "&lt;b&gt;Bold&lt;/b&gt; with …, and … friend." in page
    assert (data["student"][0]["school_email"], data["student"][0]["cue"]) == ("zephyrine@school.example", "letter")
    assert [row["typed"] for row in data["recalls"]] == ["Fred", "glimmer", "blorfy", ".", "…", "was", "the"]
    assert [(row["text"], row["intended"]) for row in data["corrections"]] == [("elefant", "elephant")]
    assert [row["text"] for row in data["harm_flags"]] == ["snarfle"]
    assert [row["typed"] for row in data["typed"] if row["practice"]] == ["wibbet"]
    assert {row["key"]: (row["total"], row["chances"]) for row in data["measures"]}["recall"] == (2, 3)
    assert AuditEntry.objects.filter(action="exported_student", by_id=school.teacher.pk, student_id=school.her.pk)
    assert "Palabras en los cuentos" in download(school, "es")[0]


def test_another_teachers_notes_come_only_from_the_command(school, tmp_path):
    teacher = Teacher.objects.create_user("next@school.example")
    move_students([school.her], Classroom.objects.create(teacher=teacher, name="Room 20"))
    school.client.force_login(teacher)
    page, data = download(school)
    assert (data["notes"], data["notes_withheld"], "Maya" in page, len(data["words"])) == ([], 1, False, 4)

    call_command("export_student", school.her.pk, file := tmp_path / "her.zip")
    assert [note["text"] for note in opened(file)[1]["notes"]] == ["Zephyrine reads well with …."]
    with pytest.raises(CommandError, match="File exists"):
        call_command("export_student", school.her.pk, file)


def test_every_model_about_a_student_is_exported_and_erased(school):
    """A new one needs a section in `export_sections.py`, and a row in `planted_school`."""
    paths = {Student: "", Seat: "__student", SignIn: "__student"}
    keys = [
        (model, field.name + paths[field.related_model])
        for model in apps.get_models()
        for field in model._meta.concrete_fields
        if field.related_model in paths
    ]
    exported = {section.model for section in sections_about(school.her, school.her.notes.all()) if section.rows}
    assert {model.__name__ for model, _ in keys if model not in exported} <= NOT_EXPORTED

    hers = [
        (model, list(model.objects.filter(**{path: school.her}).values_list("pk", flat=True))) for model, path in keys
    ]
    erase_student(school.her, None)
    left = {model.__name__ for model, pks in hers if model.objects.filter(pk__in=pks)}
    assert left <= {"Seat", "StoryWord"}  # an empty seat, and the gaps in the story
