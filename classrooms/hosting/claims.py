"""Students take their names, and the teacher settles who is who."""

from classrooms.hosting.changes import changing
from classrooms.models import Claim, Student
from classrooms.signin.tokens import hashed, new_token
from games.rules.refusals import Refusal

Status = Claim.Status
STANDING = (Status.ADMITTED, Status.WAITING)


def claim_name(session_id: int, student: Student, token: str = "") -> str:
    """Returns the browser's token; the same one twice makes one claim. A taken name waits for the teacher's OK."""
    token = token or new_token()
    with changing(session_id) as session:
        if not session.is_open:
            raise Refusal("too_late")
        earlier = session.claims.filter(student=student)
        if earlier.filter(token_hash=hashed(token), status__in=STANDING).exists():
            return token
        sat_out = earlier.filter(sat_out=True).exists()
        earlier.filter(token_hash=hashed(token)).delete()
        # One request for a name at a time, so that nobody can flood the console or the table.
        earlier.filter(status__in=[Status.WAITING, Status.DENIED]).delete()
        session.claims.create(
            student=student,
            token_hash=hashed(token),
            status=Status.WAITING if earlier.filter(status=Status.ADMITTED).exists() else Status.ADMITTED,
            sat_out=sat_out,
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
