"""Practice: a table of the student's own, with computer players and no clock, for as long as they wait for a seat."""

from django.conf import settings
from msgspec import Struct, structs

from classrooms.hosting.changes import changing
from classrooms.hosting.computers import NAMES
from classrooms.models import Claim, ClassSession, Seat
from games.live.models import Table
from games.live.protocol import MoveId
from games.rules.moves import Direct
from games.rules.refusals import Refusal
from games.rules.terms import Directions, SeatTerms, Setup

LEARNER = 0  # the first seat opens a story, and is the first timekeeper

# The first deal is short and has easy letters. Any later one is shuffled.
_SETUPS = {
    "story": Setup(order="turns", hand_size=3, first_cards="T" + "SFP" + "BD*"),
    "wes-x-can": Setup(first_cards="MSRNTC" + "KYL"),
}
_COMPANIONS = {"story": 1, "wes-x-can": 2}
_LONGER_TO_LOOK = 3  # at a finished story, when there is the guide to read too; a failed bid gets twice its time


class PracticeFrame(Struct, tag="practice", forbid_unknown_fields=True):
    id: MoveId
    wanted: bool


def want_practice(session_id: int, claim_id: int, wanted: bool) -> None:
    """Asking again carries on at the same table, from any computer."""
    with changing(session_id) as session:
        claim = session.claims.filter(pk=claim_id, status=Claim.Status.ADMITTED).first()
        if claim is None:
            raise Refusal("not_now")
        seats = Seat.objects.filter(table__session=session, student=claim.student_id, closed=False)
        if wanted and (claim.sat_out or not may_practice(session, is_seated=seats.exists())):
            raise Refusal("not_now")
        if not session.practices.filter(student=claim.student_id).update(wanted=wanted) and wanted:
            session.practices.create(student_id=claim.student_id, table=Table.objects.create(game=session.game))


def may_practice(session: ClassSession, is_seated: bool) -> bool:
    """A kept game's players have their seats while the lobby lasts."""
    return session.is_open and not session.ending and (session.status == ClassSession.Status.LOBBY or not is_seated)


def forget_practice(session: ClassSession) -> None:
    """A harm flag points to text in its table's log, so that table stays until the flag is acknowledged."""
    flagged = session.harm_flags.filter(acknowledged_at=None, practice__isnull=False).values("practice")
    session.practices.exclude(pk__in=flagged).delete()


def companions(game: str) -> dict[int, str]:
    """The computer players' names, by seat."""
    return dict(enumerate(NAMES[: _COMPANIONS[game]], start=LEARNER + 1))


def practice_direct(session: ClassSession, learner: SeatTerms, under_way: bool) -> Direct:
    usual = settings.TIMINGS
    timings = structs.replace(usual, read=usual.read * _LONGER_TO_LOOK, verdict=usual.verdict * 2)
    computers = [SeatTerms(level=2, computer=True)] * _COMPANIONS[session.game]
    directions = Directions(
        session=session.pk,
        seats=(structs.replace(learner, pace=None), *computers),
        paused=not under_way or session.paused_at is not None,
    )
    return Direct(structs.replace(_SETUPS[session.game], timings=timings), directions, session.version)
