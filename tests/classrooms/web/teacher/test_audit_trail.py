import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from classrooms import audit
from classrooms.models import AuditEntry, Classroom, Handover, Invitation, Teacher
from classrooms.models.colleagues import today_in
from classrooms.privacy.erasing import erase_student, erase_teacher


@pytest.fixture
def administrator(db):
    client = Client()
    client.force_login(Teacher.objects.create_user("it@school.example", is_administrator=True))
    return client


def rows(response):
    body = response.text.partition("<tbody>")[2]
    return [" ".join(strip_tags(row).split()) for row in re.findall(r"</td>(.*?)</tr>", body, re.DOTALL)]


def post(client, name, *args, **data):
    return client.post(reverse(name, args=args), data)


def trail(room):
    entries = AuditEntry.objects.filter(classroom_id=room.pk).order_by("pk")
    return list(entries.values_list("action", "by_id", "teacher_id", "student_id"))


def test_exports_colleagues_and_passes_are_recorded(owner, outsider, co_teacher, coach, room):
    me, them, co = owner.teacher.pk, outsider.teacher.pk, co_teacher.teacher.pk
    coach.get(reverse("export_file", args=[room.pk, "measures", "csv"]))
    owner.get(reverse("export_file", args=[room.pk, "log", "csv"]))
    owner.get(reverse("export_file", args=[room.pk, "log", "pdf"]))
    post(owner, "invite_colleague", room.pk, role="coach", classrooms=[room.pk])
    post(owner, "cancel_invitation", room.pk, Invitation.objects.get().pk)
    outsider.get(post(owner, "invite_colleague", room.pk, role="coach", classrooms=[room.pk]).context["link"])
    post(outsider, "invitation", invitation=Invitation.objects.get().pk)
    post(outsider, "leave_classroom", room.pk)
    post(Client(), "substitute", code=post(co_teacher, "issue_pass", room.pk, day=today_in(room)).context["code"])
    held = room.passes.get()
    for _ in range(2):
        post(owner, "cancel_pass", room.pk, held.pk)
    post(owner, "remove_colleague", room.pk, room.colleagues.get(teacher=co).pk)
    assert [entry[:3] for entry in trail(room)] == [
        ("exported_measures", coach.teacher.pk, None),
        ("exported_log", me, None),
        ("invited_colleague", me, None),
        ("canceled_invitation", me, None),
        ("invited_colleague", me, None),
        ("joined_as_coach", them, None),
        ("left_classroom", them, None),
        ("issued_pass", co, None),
        ("used_pass", None, co),
        ("canceled_pass", me, None),
        ("removed_colleague", me, co),
    ]


def test_changes_to_students_are_recorded_on_both_sides(owner, outsider, room):
    me, them, theirs = owner.teacher.pk, outsider.teacher.pk, outsider.teacher.classrooms.get()
    maya, lee, okafor = room.students.values_list("pk", flat=True)
    post(owner, "merge_student", lee, other=okafor)
    for client, answer, data in [
        (owner, "withdraw_offer", {}),
        (outsider, "answer_offer", {"decline": ""}),
        (outsider, "answer_offer", {"to": "classroom", "classroom": theirs.pk}),
    ]:
        post(owner, "end_year", room.pk, students=[maya], to="email", email=outsider.teacher.email)
        post(client, answer, Handover.objects.get().pk, **data)
    mine = Classroom.objects.create(teacher=owner.teacher, name="Next year")
    post(owner, "move_student", lee, classroom=mine.pk)
    post(owner, "remove_student", lee)
    post(owner, "archive_classroom", room.pk)
    post(owner, "restore_classroom", room.pk)
    offered = ("offered_student", me, None, maya)
    assert trail(room) == [
        ("merged_away", me, None, okafor),
        ("merged_into", me, None, lee),
        *(offered, ("withdrew_offer", me, None, None)),
        *(offered, ("declined_offer", them, None, None)),
        *(offered, ("moved_student_out", them, None, maya)),
        ("moved_student_out", me, None, lee),
        ("archived_classroom", me, None, None),
        ("restored_classroom", me, None, None),
    ]
    assert trail(theirs) == [("moved_student_in", them, None, maya)]
    assert trail(mine) == [("moved_student_in", me, None, lee), ("removed_student", me, None, lee)]
    assert "Maya" not in owner.get(reverse("classroom_audit_trail", args=[room.pk])).text


def test_who_reads_what_before_and_after_an_erasure(administrator, owner, co_teacher, outsider, room, maya):
    ours, number, co = reverse("classroom_audit_trail", args=[room.pk]), maya.pk, co_teacher.teacher
    audit.record(audit.Action.EXPORTED_LOG, outsider.teacher, classroom=outsider.teacher.classrooms.get())
    audit.record(audit.Action.EXPORTED_STUDENT, co, student=maya)
    assert rows(owner.get(ours)) == [f"{co.email} exported everything about a student Maya Rivera"]
    assert "outsider" not in owner.get(ours).text
    everything = administrator.get(reverse("audit_trail"))
    assert rows(everything) == [
        f"{co.email} exported everything about a student Room 12 Student {number}",
        "outsider@school.example exported the log Room 99",
    ]
    assert "Maya" not in everything.text
    refused = [owner.get(reverse("audit_trail")), *(each.get(ours) for each in (co_teacher, outsider, administrator))]
    assert {response.status_code for response in refused} == {404}

    teacher_number = co.pk
    erase_student(maya, None)
    erase_teacher(co, None)
    assert rows(owner.get(ours)) == [
        f"The server erased a student Student {number} (erased)",
        f"Teacher {teacher_number} (erased) exported everything about a student Student {number} (erased)",
    ]


def test_filters_and_pages_take_the_same_few_queries(administrator, owner, room, maya):
    def shown(**filters):
        with CaptureQueriesContext(connection) as queries:
            response = administrator.get(reverse("audit_trail"), filters)
        assert len(queries) <= 10
        return len(rows(response))

    room.students.model.objects.bulk_create(room.students.model(classroom=room, first_name="A") for _ in range(52))
    for student in room.students.all():
        audit.record(audit.Action.EXPORTED_STUDENT, owner.teacher, student=student)
    AuditEntry.objects.create(action="suspended_teacher", teacher_id=owner.teacher.pk, at="2026-03-01T23:59:59Z")
    assert (shown(), shown(page=2), shown(page="x")) == (50, 6, 50)
    assert shown(kind="Changes of access", teacher=owner.teacher.pk) == 1
    assert shown(first="2026-03-01", last="2026-03-01") == shown(student=maya.pk, classroom=room.pk) == 1
    for bad in ({"student": 10**30}, {"last": "9999-12-31"}, {"kind": "\0"}, {"teacher": "x"}):
        assert "errorlist" in administrator.get(reverse("audit_trail"), bad).text
