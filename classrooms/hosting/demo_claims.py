"""Which names the robots of a demo classroom take, and when.

A latecomer waits for the next hand, which can take minutes. So three robots stay out until a person joins, and then
open a new table with them.
"""

from classrooms.hosting.changes import changing
from classrooms.hosting.demo_cast import GUEST
from classrooms.hosting.plan import Plan, read_plan
from classrooms.hosting.seating import open_table
from classrooms.models import Claim, ClassSession
from games.rules.terms import FEWEST_SEATS

COMPANIONS = 3

_ROBOT = "robot:"  # in place of a token's hash, so that no cookie can match it


def robot_claim(session_id: int, student_id: int) -> Claim:
    token_hash = f"{_ROBOT}{session_id}:{student_id}"
    return Claim(session_id=session_id, student_id=student_id, token_hash=token_hash, status=Claim.Status.ADMITTED)


def is_robot(claim: Claim) -> bool:
    return claim.token_hash.startswith(_ROBOT)


def people_in(plan: Plan) -> list[int]:
    return [student for student, claim in plan.admitted.items() if not is_robot(claim)]


def robots_due(plan: Plan) -> list[int]:
    """The students whose robots should join now. They take turns at being the companions."""
    taken = {claim.student_id for claim in plan.claims.values()}
    free = [student for student, name in plan.names.items() if name != GUEST and student not in taken]
    if people_in(plan) or len(plan.names) <= COMPANIONS + FEWEST_SEATS:
        return free
    free.sort(key=lambda student: (student in plan.places, (student + plan.session.pk) % len(plan.names)))
    return free[COMPANIONS:]


def let_robots_in(session_id: int) -> None:
    with changing(session_id) as session:
        plan = read_plan(session_id)
        assert plan
        due = robots_due(plan)
        Claim.objects.bulk_create(robot_claim(session_id, student) for student in due)
        waiting = [person for person in people_in(plan) if person in plan.unseated()]
        companions = [student for student in due if student not in plan.places][:COMPANIONS]
        if waiting and companions and session.status == ClassSession.Status.PLAYING and not session.ending:
            open_table(session, len(plan.tables) + 1, [waiting[0], *companions])
