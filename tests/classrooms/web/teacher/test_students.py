from django.urls import reverse

from classrooms.models import Classroom, Colleague, Student


def test_a_merge_is_shown_before_it_is_made(owner, room, maya):
    twin = room.students.create(first_name="Maya", last_name="Rivera", school_id="4471", cue="choices")
    url = reverse("merge_student", args=[maya.pk])
    assert f"{url}?other={twin.pk}" in owner.get(reverse("students", args=[room.pk])).text
    confirmation = owner.get(url, {"other": twin.pk}).text
    assert "ID 4471" in confirmation
    assert "Three choices" not in confirmation
    assert room.students.count() == 4
    assert "now one" in owner.post(url, {"other": twin.pk}, follow=True).text
    assert room.students.get(first_name="Maya").school_id == "4471"
    assert "no longer in this classroom" in owner.post(url, {"other": twin.pk}).text


def test_a_merge_refuses_itself_another_classroom_and_an_open_session(owner, room, maya, session):
    url, sam = reverse("merge_student", args=[maya.pk]), room.students.last()
    for other in (maya.pk, Student.objects.get(first_name="Otto").pk, "x"):
        assert "no longer in this classroom" in owner.post(url, {"other": other}).text
    session.claims.create(student=sam, status="admitted")
    assert "in a session that is still open" in owner.post(url, {"other": sam.pk}).text
    assert Student.objects.count() == 4


def test_a_student_moves_only_to_a_classroom_that_the_teacher_teaches(owner, outsider, room, maya):
    url, theirs = reverse("move_student", args=[maya.pk]), outsider.teacher.classrooms.get()
    place = Colleague.objects.create(classroom=theirs, teacher=owner.teacher, role=Colleague.Role.COACH)
    demo = Classroom.objects.create(teacher=owner.teacher, name="Demo", is_demo=True)
    old = Classroom.objects.create(teacher=owner.teacher, name="Old", archived_at="2026-06-01T00:00Z")
    for refused in (theirs, demo, old, room):
        assert owner.post(url, {"classroom": refused.pk}).status_code == 200
    assert room.students.count() == 3
    Colleague.objects.filter(pk=place.pk).update(role=Colleague.Role.CO_TEACHER)
    owner.post(url, {"classroom": theirs.pk})
    assert maya in theirs.students.all()

    made_up = demo.students.create(first_name="Pat")
    assert "stay in the demo" in owner.post(reverse("move_student", args=[made_up.pk]), {"classroom": room.pk}).text


def test_an_archived_student_leaves_sign_in_and_comes_back(owner, room, maya, session, client):
    def is_offered():
        return ">Maya<" in client.post("/", {"code": session.code}, follow=True).text

    listing = owner.post(reverse("archive_student", args=[maya.pk]), follow=True).text
    progress = reverse("student_progress", args=[maya.pk])
    assert "2 students" in listing
    assert progress in listing
    assert owner.get(progress).status_code == 200
    assert "2 students" in owner.get(reverse("classrooms")).text
    assert not is_offered()
    assert "3 students" in owner.post(reverse("restore_student", args=[maya.pk]), follow=True).text
    assert is_offered()
