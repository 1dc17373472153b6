"""Students take their names, and the teacher settles who is who."""

from classrooms.hosting.changes import changing
from classrooms.models import Claim, Student
from classrooms.signin.tokens import hashed, new_token
from games.rules.refusals import Refusal

Status = Claim.Status


def claim_name(session_id: int, student: Student) -> str:
    """Returns the browser's token. A name that is taken waits for the teacher's OK."""
    token = new_token()
    with changing(session_id) as session:
        if not session.is_open:
            raise Refusal("too_late")
        earlier = session.claims.filter(student=student)
        # One request for a name at a time, so that nobody can flood the console or the table.
        earlier.filter(status__in=[Status.WAITING, Status.DENIED]).delete()
        session.claims.create(
            student=student,
            token_hash=hashed(token),
            status=Status.WAITING if earlier.filter(status=Status.ADMITTED).exists() else Status.ADMITTED,
            sat_out=earlier.filter(sat_out=True).exists(),
        )
    return token


def answer_request(session_id: int, claim_id: int, allow: bool) -> None:
    with changing(session_id) as session:
        claim = session.claims.filter(pk=claim_id, status=Status.WAITING).first()
        if claim is None:
            raise Refusal("no_such_thing")
        if allow:
            session.claims.filter(student=claim.student_id, status=Status.ADMITTED).update(status=Status.REPLACED)
        claim.status = Status.ADMITTED if allow else Status.DENIED
        claim.save(update_fields=["status"])


def leave(claim: Claim) -> None:
    with changing(claim.session_id) as session:
        session.claims.filter(pk=claim.pk).update(status=Status.LEFT)


def sit_out(session_id: int, student_id: int, out: bool) -> None:
    with changing(session_id) as session:
        if not session.claims.filter(student=student_id).update(sat_out=out):
            raise Refusal("no_such_thing")
