"""The projector's snapshot of a session. It is read from the database alone, so it outlives the session's room."""

from collections.abc import Iterable, Mapping

from classrooms.analytics.backlog import behind_by
from classrooms.analytics.requests import request_records
from classrooms.hosting.plan import milliseconds
from classrooms.models import Claim, ClassSession, Seat
from classrooms.reports.finished import finished_deals
from classrooms.reports.freshness import session_freshness
from classrooms.reports.projector.awards import FOR_JOINING_IN, share_awards
from classrooms.reports.projector.feats import best_names, read_feats
from classrooms.reports.projector.frames import Finale, Lobby, Playing, ProjectorFrame, StoryToRead, Team
from classrooms.reports.summary import read_summary
from classrooms.roster.short_names import short_names
from games.live.clock import now

TOTALS_MAY_LAG = 5_000


def projector_frame(session: ClassSession) -> ProjectorFrame:
    if not session.is_open:
        return _finale(session)
    joined = _joined(session, short_names(session.classroom.students.enrolled()))
    return Lobby(list(joined.values())) if session.status == ClassSession.Status.LOBBY else _playing(session, joined)


def _playing(session: ClassSession, joined: dict[int, str]) -> Playing:
    # Left alone, Celery records a hand when it ends, and the totals would stand still for minutes.
    if stale := list(behind_by(session.tables.all(), TOTALS_MAY_LAG).values_list("pk", flat=True)):
        request_records(*stale)
    teams = list(_teams(session.tables.values_list("pk", flat=True), joined).values())
    seated = {name for team in teams for name in team.students}
    sat_out = set(session.claims.filter(sat_out=True).values_list("student", flat=True))
    return Playing(
        now=now(),
        bell=milliseconds(session.bell),
        paused_at=milliseconds(session.paused_at),
        finishing=bool(session.ending),
        prompt=session.prompt,
        tables=teams,
        arriving=[name for student, name in joined.items() if name not in seated and student not in sat_out],
        totals=read_feats(session, finished_deals(session, in_order=False)).totals,
    )


def _finale(session: ClassSession) -> Finale:
    behind = session_freshness(session) != "complete"
    summary = read_summary(session)
    feats = read_feats(session, summary.deals)
    teams = _teams(summary.tables, _joined(session, summary.names, even_if_gone=True))
    awards = share_awards(feats.strengths)
    for table, team in teams.items():
        team.award = awards.get(table, FOR_JOINING_IN)
    return Finale(
        behind=behind,
        kept=session.ending == ClassSession.Ending.KEEP,
        totals=feats.totals,
        tables=list(teams.values()) if session.bell else [],
        names=best_names(summary),
        stories=[StoryToRead(told.key, told.table_number, told.sentences, told.authors) for told in summary.approved],
    )


def _joined(session: ClassSession, names: Mapping[int, str], even_if_gone: bool = False) -> dict[int, str]:
    """A child who is away or sitting out looks like any other. In the finale, so does one who has signed out."""
    statuses = [Claim.Status.ADMITTED, Claim.Status.LEFT] if even_if_gone else [Claim.Status.ADMITTED]
    claims = session.claims.filter(status__in=statuses, removed=False)
    students = claims.order_by("pk").values_list("student", flat=True)
    return {student: names[student] for student in students if student in names}


def _teams(table_ids: Iterable[int], joined: Mapping[int, str]) -> dict[int, Team]:
    seats = Seat.objects.filter(table__in=table_ids, student__in=joined, closed=False)
    teams: dict[int, Team] = {}
    for table, number, student in seats.order_by("table__number", "number").values_list(
        "table", "table__number", "student"
    ):
        teams.setdefault(table, Team(number, [])).students.append(joined[student])
    return teams
