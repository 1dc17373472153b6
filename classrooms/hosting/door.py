"""The teacher locks the room, and removes or readmits a student."""

from msgspec import Struct

from classrooms.hosting import claims
from classrooms.hosting.changes import changing
from classrooms.hosting.plan import Plan
from classrooms.models import Claim
from games.rules.refusals import Refusal

Status = Claim.Status


class Door(Struct):
    locked: bool
    removed: list[int]


def door_of(plan: Plan) -> Door:
    return Door(plan.session.locked, sorted({claim.student_id for claim in plan.claims.values() if claim.removed}))


def lock(session_id: int, locked: bool) -> None:
    """Unlocking lets in whoever waited only for that."""
    with changing(session_id) as session:
        session.locked = locked
        if not locked:
            for claim in session.claims.filter(status=Status.WAITING, reason=Claim.Reason.LATE):
                claims.admit(claim)


def remove(session_id: int, student_id: int) -> None:
    """The student's seat stays theirs, and the table plays on as if they sat out."""
    with changing(session_id) as session:
        own = session.claims.filter(student=student_id)
        if not own.exclude(status__in=[Status.WAITING, Status.DENIED]).update(removed=True):
            raise Refusal("no_such_thing")
        own.filter(status=Status.WAITING).update(status=Status.DENIED)
        own.filter(status=Status.ADMITTED).update(status=Status.REMOVED)


def readmit(session_id: int, student_id: int) -> None:
    """A page that was left open goes back to its seat by itself."""
    with changing(session_id) as session:
        own = session.claims.filter(student=student_id)
        if not own.filter(removed=True).update(removed=False, sat_out=False):
            raise Refusal("no_such_thing")
        own.filter(status=Status.REMOVED).update(status=Status.ADMITTED)
