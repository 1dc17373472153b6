"""A demo classroom's term: robots play the real rules on a simulated clock, into the real log."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import partial
from random import Random
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classrooms.analytics.projection import project_table
from classrooms.hosting.arranging import split_evenly
from classrooms.hosting.demo_cast import GUEST, traits_of
from classrooms.hosting.demo_claims import robot_claim
from classrooms.hosting.plan import direct, milliseconds, read_plan, seat_terms
from classrooms.hosting.seating import open_table
from classrooms.models import Claim, Classroom, ClassSession, Student
from games.lexicon import judge
from games.live import log
from games.robots.offline import play_out
from games.robots.player import Player
from games.robots.traits import Traits
from games.rules.entry import Entry
from games.rules.registry import GAMES

SESSIONS = 26
GAMES_IN_TURN = ("story", "wes-x-can", "story")
LESSON_DAYS = (1, 3)  # Tuesday and Thursday
LESSON_TIME = time(10, 30)
ABSENCE = 0.04
# The last weeks have a theme, in words that the robots know, so that the reports have target words to show.
THEME_FROM = 21
THEME = "Explorers find an island that is on no map."
THEME_WORDS = ("explorer", "island", "navigator", "voyager", "traveler", "lantern", "treasure", "village", "compass")

_NO_CODE = ""  # what tells the term's sessions from those that were really opened

Cast = Callable[[str, float], Traits]  # from a name, and how far through the term it is
_PlayedTable = tuple[list[Student], list[Entry]]


def plan_term(classroom: Classroom) -> None:
    """Only the sessions' rows. One without an ending has yet to be played, so the work can stop and go on anywhere."""
    zone = ZoneInfo(classroom.time_zone)
    term = []
    for number, day in enumerate(_lesson_days(before=timezone.localdate(timezone=zone))):
        session = ClassSession(classroom=classroom, game=GAMES_IN_TURN[number % len(GAMES_IN_TURN)], code=_NO_CODE)
        session.opened_at = datetime.combine(day, LESSON_TIME, zone)
        session.closed_at = session.bell = session.opened_at + timedelta(minutes=session.minutes)
        session.status = ClassSession.Status.CLOSED
        if number >= THEME_FROM and session.game == "story":
            session.prompt, session.target_words = THEME, "\n".join(THEME_WORDS)
        term.append(session)
    ClassSession.objects.bulk_create(term)


def unplayed() -> QuerySet[ClassSession]:
    return ClassSession.objects.filter(classroom__is_demo=True, code=_NO_CODE, ending="").order_by("pk")


def play_session(session: ClassSession, cast: Cast = traits_of, seed: int = 0) -> None:
    """It plays outside any transaction, and is harmless if another worker gets there first."""
    tables = _play(session, cast, seed)
    with transaction.atomic():
        if not ClassSession.objects.filter(pk=session.pk, ending="").update(ending=ClassSession.Ending.NOW):
            return
        table_ids = [_store(session, number, *table) for number, table in enumerate(tables, start=1)]
    for table_id in table_ids:
        project_table(table_id)


def _lesson_days(before: date) -> list[date]:
    days = (before - timedelta(days=ago) for ago in range(1, 7 * SESSIONS))
    return sorted([day for day in days if day.weekday() in LESSON_DAYS][:SESSIONS])


def _play(session: ClassSession, cast: Cast, seed: int) -> list[_PlayedTable]:
    """Seeded by the session's place in the term, so every teacher's demo tells the same story."""
    number = session.classroom.sessions.filter(opened_at__lt=session.opened_at).count()
    random, plan, start = Random(seed * SESSIONS + number), read_plan(session.pk), milliseconds(session.opened_at)
    assert plan and start
    roster = session.classroom.students.exclude(first_name=GUEST)
    present = {student.pk: student for student in roster if random.random() > ABSENCE}
    tables = []
    for seated in split_evenly(random.sample(list(present), len(present)), session.table_size):
        students = [present[student_id] for student_id in seated]
        traits = [cast(student.first_name, number / (SESSIONS - 1)) for student in students]
        players = [Player(session.game, random.getrandbits(64), own) for own in traits]
        directions = direct(session, tuple(seat_terms(session, student) for student in students))
        ask = partial(judge.in_full, house=plan.house)
        tables.append((students, list(play_out(GAMES[session.game], directions, players, start, random, ask))))
    return tables


def _store(session: ClassSession, number: int, students: list[Student], entries: list[Entry]) -> int:
    claims = [robot_claim(session.pk, student.pk) for student in students]
    for claim in claims:
        claim.made_at = claim.last_seen = session.opened_at
    Claim.objects.bulk_create(claims)
    table = open_table(session, number, [student.pk for student in students])
    log.append([log.to_row(table.pk, entry) for entry in entries])
    return table.pk
