"""Students take their names, and the teacher settles who is who."""

from django.db.models import Q

from classrooms.hosting.changes import changing
from classrooms.hosting.idea_levels import idea_age
from classrooms.models import Claim, ClassSession, Student
from classrooms.signin import picture_secrets
from classrooms.signin.tokens import hashed, new_token
from games.rules.refusals import Refusal

Status = Claim.Status
Reason = Claim.Reason
STANDING = (Status.ADMITTED, Status.WAITING)


def claim_name(session_id: int, student: Student, token: str = "", browser: str = "", reason: str = "") -> str:
    """Returns the browser's token; the same one twice makes one claim.

    With a `reason` the claim waits for the teacher. Without, the student has shown who they are, and their seat moves
    here at once unless the door is shut to them.
    """
    token = token or new_token()
    with changing(session_id) as session:
        in_class = Student.objects.enrolled().filter(pk=student.pk, classroom=session.classroom_id)
        if not session.is_open or not in_class.exists():
            raise Refusal("too_late")
        if is_removed(session, student):
            raise Refusal("not_now")
        earlier = session.claims.filter(student=student)
        if earlier.filter(token_hash=hashed(token), status=Status.ADMITTED).exists():
            return token
        reason = reason or _reason_to_wait(session, student, browser)
        if reason and earlier.filter(token_hash=hashed(token), status=Status.WAITING).update(reason=reason):
            return token
        sat_out = earlier.filter(sat_out=True).exists()
        # One request for a name at a time, so that nobody can flood the console or the table.
        earlier.filter(Q(token_hash=hashed(token)) | Q(status__in=[Status.WAITING, Status.DENIED])).delete()
        claim = session.claims.create(
            student=student,
            token_hash=hashed(token),
            status=Status.WAITING,
            reason=reason,
            browser=browser,
            sat_out=sat_out,
            idea_age=idea_age(student),
        )
        if not reason:
            admit(claim)
    return token


def admit(claim: Claim) -> None:
    """Call it while `changing` the session. A browser that loses the seat cannot take it back without the secret."""
    for other in claim.session.claims.filter(student=claim.student_id, status=Status.ADMITTED):
        picture_secrets.forget(claim.student, other.browser)
        other.status = Status.REPLACED
        other.save(update_fields=["status"])
    claim.status = Status.ADMITTED
    claim.save(update_fields=["status"])
    picture_secrets.remember(claim.student, claim.browser)


def answer_request(session_id: int, claim_id: int, allow: bool) -> None:
    with changing(session_id) as session:
        claim = session.claims.filter(pk=claim_id, status=Status.WAITING).first()
        if claim is None:
            raise Refusal("no_such_thing")
        if allow:
            picture_secrets.vouch_for(claim)
            admit(claim)
        else:
            picture_secrets.take_back(claim)
            session.claims.filter(pk=claim.pk).update(status=Status.DENIED)


def leave(claim: Claim) -> None:
    """Only a claim that was let in is kept, so that asking and leaving is no way past the lock."""
    with changing(claim.session_id) as session:
        session.claims.filter(pk=claim.pk, status__in=[Status.WAITING, Status.DENIED]).delete()
        session.claims.filter(pk=claim.pk).update(status=Status.LEFT)


def sit_out(session_id: int, student_id: int, out: bool) -> None:
    with changing(session_id) as session:
        if not session.claims.filter(student=student_id).update(sat_out=out):
            raise Refusal("no_such_thing")


def is_removed(session: ClassSession, student: Student) -> bool:
    return session.claims.filter(student=student, removed=True).exists()


def is_in_elsewhere(session: ClassSession, student: Student, browser: str) -> bool:
    return session.claims.filter(student=student, status=Status.ADMITTED).exclude(browser=browser).exists()


def _reason_to_wait(session: ClassSession, student: Student, browser: str) -> str:
    if browser and session.claims.filter(browser=browser, removed=True).exists():
        return Reason.AFTER_REMOVAL
    if session.claims.filter(student=student).exclude(status__in=[Status.WAITING, Status.DENIED]).exists():
        return ""
    return Reason.LATE if session.locked else ""
