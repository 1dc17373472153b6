"""A classroom whose tables were played without a server, for tests of records and reports."""

from datetime import UTC, datetime
from functools import cache
from random import Random

from msgspec.structs import replace

from classrooms.analytics.counts import decode_counts
from classrooms.analytics.projection import project_table
from classrooms.hosting.seating import open_table
from classrooms.models import (
    CelebrityAnswer,
    Classroom,
    RecallAttempt,
    RecordedDeal,
    StorySentence,
    StoryWord,
    Tally,
    Teacher,
)
from games.lexicon.house import NO_HOUSE_WORDS
from games.lexicon.judge import in_full
from games.live import log
from games.robots.offline import play_out
from games.robots.player import Player
from games.rules.moves import Direct
from games.rules.registry import GAMES
from games.rules.terms import Directions, SeatTerms, Setup

MONDAY = datetime(2026, 9, 14, 14, tzinfo=UTC)
NAMES = ("Maya", "Omar", "Lucia")


class School:
    def __init__(self, names=NAMES, email="owner@school.example", **fields):
        self.teacher = Teacher.objects.create_user(email)
        self.classroom = Classroom.objects.create(teacher=self.teacher, name="Room 12", **fields)
        self.students = [self.classroom.students.create(first_name=name) for name in names]

    def session(self, game="story", at=MONDAY, **fields):
        return self.classroom.sessions.create(
            game=game, opened_at=at, **{"status": "closed", "closed_at": at, **fields}
        )

    def table(self, session, students=None):
        return open_table(session, session.tables.count() + 1, [student.pk for student in students or self.students])

    def record(self, entries, game="story", at=MONDAY):
        """A closed session of one table, with this log and its records."""
        table = self.table(self.session(game, at))
        write(table, entries)
        project_table(table.pk)
        return table


def write(table, entries):
    """Append the entries to the log, as if their deals were dealt in the table's session."""

    def moved(event):
        return replace(event, session=table.session_id) if hasattr(event, "session") else event

    for entry in entries:
        log.append([log.to_row(table.pk, replace(entry, events=list(map(moved, entry.events))))])


@cache
def robot_game(game, seed=0, seats=3):
    """The log of a whole game between robots."""
    direct = Direct(Setup(objections=True), Directions(session=1, seats=(SeatTerms(),) * seats), version=1)
    players = [Player(game, f"{seed} {seat}") for seat in range(seats)]
    judge = cache(lambda question: in_full(question, NO_HOUSE_WORDS))
    return list(play_out(GAMES[game], direct, players, 1_000_000, Random(seed), judge))


def all_records():
    """Every record and tally, without the ids that a rebuild changes."""
    return {
        model.__name__: sorted(map(repr, (row[1:] for row in model.objects.values_list())))
        for model in (StorySentence, StoryWord, RecallAttempt, CelebrityAnswer, RecordedDeal, Tally)
    }


def listed(model, *fields, **where):
    return list(model.objects.filter(**where).order_by("table_id", "seq", "pk").values_list(*fields))


def counts_of(table):
    """By seat."""
    return [decode_counts(tally.counts) for tally in Tally.objects.filter(seat__table=table).order_by("seat__number")]
