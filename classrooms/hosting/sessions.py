"""Opening, starting, pausing and ending a class session."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from classrooms.hosting.changes import changing, open_sessions
from classrooms.hosting.codes import new_code
from classrooms.hosting.plan import milliseconds
from classrooms.hosting.practice import forget_practice
from classrooms.models import Claim, Classroom, ClassSession, SavedLesson, Seat
from games.rules.refusals import Refusal
from games.rules.story.game import STORY
from games.rules.terms import FEWEST_SEATS

Status = ClassSession.Status
Ending = ClassSession.Ending


@transaction.atomic
def open_session(session: ClassSession) -> ClassSession:
    """Save a new session. A double click gives the one that is open already."""
    if Classroom.objects.select_for_update().get(pk=session.classroom_id).archived_at:
        raise PermissionDenied  # its year ended while this request was on its way
    if already_open := open_sessions().filter(classroom=session.classroom).first():
        return already_open
    session.code = new_code()
    session.save()
    return session


def saved_lesson(classroom: Classroom) -> SavedLesson:
    """Until the teacher saves one, it is the latest session over again, or else Story with the defaults."""
    if saved := SavedLesson.objects.filter(classroom=classroom).first():
        return saved
    last_time = classroom.sessions.first() or ClassSession(game=STORY.slug)
    return SavedLesson(classroom=classroom, **last_time.choices())


def open_saved_lesson(classroom: Classroom, teacher_address: str | None = None) -> ClassSession:
    session = ClassSession(classroom=classroom, teacher_address=teacher_address, **saved_lesson(classroom).choices())
    if session.game != STORY.slug:  # the lesson keeps them for the next Story
        session.prompt = session.target_words = ""
    return open_session(session)


def kept_sessions(classroom: Classroom) -> list[ClassSession]:
    """The sessions whose games wait for another day."""
    return list(classroom.sessions.filter(ending=Ending.KEEP, tables__isnull=False).distinct())


@transaction.atomic
def resume_kept(kept: ClassSession, teacher_address: str | None = None) -> ClassSession:
    """Open a session with the kept one's tables. Whoever does not join counts as away, or has left the class."""
    new = ClassSession(classroom=kept.classroom, teacher_address=teacher_address, **kept.choices())
    session = open_session(new)
    if session is new:
        kept.tables.update(session=session)
        seats = Seat.objects.filter(table__session=session, computer="")
        seats.exclude(student__in=kept.classroom.students.enrolled()).update(closed=True)
        ClassSession.objects.filter(pk=kept.pk).update(version=F("version") + 1)
    return session


def set_sound(session_id: int, sound: str) -> None:
    with changing(session_id) as session:
        session.sound = sound


def set_ideas(session_id: int, offered: bool) -> None:
    with changing(session_id) as session:
        session.ideas_off = not offered


def fewest_to_start(session: ClassSession) -> int:
    return FEWEST_SEATS if session.computers == ClassSession.Computers.NEVER else 1


def start(session_id: int) -> None:
    with changing(session_id) as session:
        _expect(session.status == Status.LOBBY)
        _expect(session.claims.filter(status=Claim.Status.ADMITTED).count() >= fewest_to_start(session))
        session.status = Status.PLAYING
        session.bell = timezone.now() + timedelta(minutes=session.minutes)


def pause(session_id: int, by_outage: bool = False) -> None:
    """The teacher's pause outranks an outage's, which would end by itself."""
    with changing(session_id) as session:
        _expect(session.status == Status.PLAYING and not (by_outage and session.paused_at))
        session.paused_at = session.paused_at or timezone.now()
        session.paused_by_outage = by_outage


def resume(session_id: int, only_an_outage: bool = False) -> None:
    with changing(session_id) as session:
        _expect(session.status == Status.PLAYING and (session.paused_by_outage or not only_an_outage))
        _expect(session.paused_at is not None)
        _unpause(session)


def add_time(session_id: int, minutes: int, bell: int) -> None:
    with changing(session_id) as session:
        _expect(session.status == Status.PLAYING)
        if milliseconds(session.bell) != bell:
            raise Refusal("already_done")
        assert session.bell
        session.bell = max(session.bell, session.paused_at or timezone.now()) + timedelta(minutes=minutes)


def finish(session_id: int, ending: str) -> None:
    with changing(session_id) as session:
        _expect(session.is_open)
        if session.status == Status.LOBBY:
            # Nothing was played today, so games kept from another day stay kept.
            ending = Ending.KEEP if session.tables.exists() else Ending.NOW
        session.ending = ending
        session.tables.update(paused=False)  # or one could not finish its hand, or would start another day paused
        if ending == Ending.AFTER_DEAL:
            _unpause(session)
        else:
            session.status, session.closed_at, session.teacher_address = Status.CLOSED, timezone.now(), None
            forget_practice(session)


def _unpause(session: ClassSession) -> None:
    if session.paused_at and session.bell:
        session.resumed_at = timezone.now()
        session.bell += session.resumed_at - session.paused_at
        session.paused_at, session.paused_by_outage = None, False


def _expect(condition: bool) -> None:
    if not condition:
        raise Refusal("not_now")
