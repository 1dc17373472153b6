"""Carries out an erasure that has begun, in short steps. Each can be repeated, so it can start over after a crash."""

from django.db import transaction
from django.db.models import F

from classrooms.analytics import projection
from classrooms.analytics.backlog import rewind
from classrooms.models import (
    AuditEntry,
    Claim,
    Classroom,
    ClassSession,
    Erasure,
    FamilyComment,
    Handover,
    Invitation,
    Note,
    Practice,
    Seat,
    SessionTable,
    Student,
    Teacher,
)
from classrooms.privacy.erasing_storage import expect_no_open_session, taking_turns
from classrooms.privacy.erasing_tables import erase_from_practice, erase_from_table, tables_to_change
from classrooms.privacy.erasing_texts import (
    erase_from_notes,
    erase_from_texts,
    forget_searches,
    listed_words_of,
    sign_out_everywhere,
)
from classrooms.privacy.mentions import Mentions
from classrooms.privacy.remnants import lasting_seats, leave_remnant
from games.live.models import Table


def classrooms_with(*students: Student) -> list[Classroom]:
    """The students' own, each one that they have left, and each one that holds something about them."""
    moves = AuditEntry.objects.filter(action=AuditEntry.Action.MOVED_STUDENT_OUT)
    left = moves.filter(student_id__in=[student.pk for student in students]).values_list("classroom_id", flat=True)
    ids = {*filter(None, left), *(student.classroom_id for student in students)}
    for rows, path in (
        (Seat.objects, "table__session__classroom"),
        (Claim.objects, "session__classroom"),
        (Note.objects, "classroom"),
        (FamilyComment.objects, "classroom"),
    ):
        ids.update(rows.filter(student__in=students).order_by().values_list(path, flat=True).distinct())
    return list(Classroom.objects.filter(pk__in=ids))


def finish_student(student: Student) -> None:
    erasure, classrooms = Erasure.objects.filter(student_id=student.pk), classrooms_with(student)
    ids = [classroom.pk for classroom in classrooms]
    projection.run(*projection.read_jobs(set(student.seats.values_list("table", flat=True))))
    # Their words can be told only from their records, which will not all be there after a crash.
    words = {word for noted in erasure.values_list("words", flat=True) for word in noted.splitlines()}
    words.update(*(listed_words_of(student, classroom) for classroom in classrooms))
    erasure.update(words="\n".join(words))
    for classroom in classrooms:
        classmates = list(Student.objects.ever_in(classroom).exclude(pk=student.pk))
        name = Mentions([student], classmates, words)
        erase_from_texts(classroom, name)
        erase_from_notes(classroom, Mentions([student], classmates, words, capitals=True))
        for practice in Practice.objects.filter(session__classroom=classroom).exclude(student=student):
            erase_from_practice(practice, name)
        tables = tables_to_change(classroom.pk, student, name)
        # Their own come last: while they have a seat here, starting over finds this classroom again.
        own = set(student.seats.values_list("table", flat=True))
        for table_id in sorted(tables, key=own.__contains__):
            erase_from_table(table_id, student, name)
    forget_searches(ids)
    with taking_turns():
        Student.objects.filter(pk=student.pk).delete()
        Handover.objects.filter(classroom__in=ids, students=None).delete()
        erasure.update(student_id=None, words="")
        # A process that still shows one of these sessions then reads its tables again.
        ClassSession.objects.filter(classroom__in=ids).update(version=F("version") + 1)


def finish_classroom(classroom: Classroom) -> None:
    """The tables at which a student who has moved on sat are that student's history, so they stay."""
    tables = SessionTable.objects.filter(session__classroom=classroom)
    lasting = lasting_seats().filter(table__in=tables).values("table")
    for table_id in list(tables.exclude(pk__in=lasting).values_list("pk", flat=True)):
        with taking_turns():
            rewind(SessionTable.objects.filter(pk=table_id))  # which waits for a worker, or stops it
            Table.objects.filter(pk=table_id).delete()
    emptied = classroom.sessions.filter(tables=None)
    if tables.exists():  # a kept game's first deals count toward the session that dealt them
        emptied = emptied.exclude(ending=ClassSession.Ending.KEEP)
    for session_id in list(emptied.values_list("pk", flat=True)):
        with taking_turns():
            ClassSession.objects.filter(pk=session_id).delete()
    for student in Student.objects.filter(classroom=classroom):
        finish_student(student)
    forget_searches([classroom.pk])
    with transaction.atomic():
        expect_no_open_session([classroom.pk])
        invitations = list(classroom.invitations.values_list("pk", flat=True))
        if tables.exists():
            leave_remnant(classroom)
        else:
            Classroom.objects.filter(pk=classroom.pk).delete()
        Erasure.objects.filter(classroom_id=classroom.pk).update(classroom_id=None)
        Invitation.objects.filter(pk__in=invitations, classrooms=None).delete()


def finish_teacher(teacher: Teacher) -> None:
    being_erased = Erasure.objects.exclude(classroom_id=None).values("classroom_id")
    for classroom in Classroom.objects.filter(teacher=teacher, pk__in=being_erased):
        finish_classroom(classroom)
    sign_out_everywhere(teacher.pk)
    with transaction.atomic():
        Handover.objects.filter(email__iexact=teacher.email).delete()
        Handover.objects.filter(recipient=teacher).delete()
        Invitation.objects.filter(email__iexact=teacher.email).delete()
        Teacher.objects.filter(pk=teacher.pk).delete()
        Erasure.objects.filter(teacher_id=teacher.pk).update(teacher_id=None)
