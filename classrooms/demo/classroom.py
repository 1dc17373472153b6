"""Opening a teacher's demo classroom, and joining its session as the guest."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from classrooms.demo.history import plan_term
from classrooms.hosting import claims, door, sessions
from classrooms.hosting.changes import open_sessions
from classrooms.hosting.demo_cast import CAST, GUEST
from classrooms.hosting.demo_claims import let_robots_in
from classrooms.models import Claim, Classroom, ClassSession, Student, Teacher
from games.rules.refusals import Refusal
from games.rules.story.game import STORY

NAME = "Demo (made-up class)"
MINUTES = 30
TOO_NEAR_THE_BELL = timedelta(minutes=3)


@transaction.atomic
def open_demo(teacher_id: int) -> ClassSession:
    """The live session of the teacher's one demo classroom. A new classroom's history has still to be played."""
    teacher = Teacher.objects.select_for_update().get(pk=teacher_id)  # a double click makes one classroom
    return _live_session(teacher.classrooms.filter(is_demo=True).first() or _new_classroom(teacher))


@transaction.atomic
def join_as_guest(session: ClassSession) -> str:
    """Returns the browser's token. The teacher's own click is the OK for taking over from another browser."""
    students = session.classroom.students
    guest = students.enrolled().filter(first_name=GUEST).first() or students.create(first_name=GUEST)
    if claims.is_removed(session, guest):
        door.readmit(session.pk, guest.pk)
    for earlier in session.claims.filter(student=guest, status=Claim.Status.ADMITTED):
        claims.leave(earlier)
    token = claims.claim_name(session.pk, guest)
    let_robots_in(session.pk)
    return token


def _new_classroom(teacher: Teacher) -> Classroom:
    like = teacher.classrooms.first() or Classroom()
    classroom = teacher.classrooms.create(name=NAME, time_zone=like.time_zone, is_demo=True)
    cast = [Student(classroom=classroom, first_name=name, pace=one.pace, cue=one.cue) for name, one in CAST.items()]
    Student.objects.bulk_create([*cast, Student(classroom=classroom, first_name=GUEST)])
    plan_term(classroom)
    return classroom


def _live_session(classroom: Classroom) -> ClassSession:
    if session := open_sessions().filter(classroom=classroom).first():
        if session.paused_at or not session.bell or session.bell > timezone.now() + TOO_NEAR_THE_BELL:
            return session
        sessions.finish(session.pk, ClassSession.Ending.NOW)
    session = sessions.open_session(ClassSession(classroom=classroom, game=STORY.slug, minutes=MINUTES))
    let_robots_in(session.pk)
    with suppress(Refusal):  # the teacher has removed nearly all the students
        sessions.start(session.pk)
    return session
