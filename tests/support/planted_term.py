"""A term of robots with planted traits, played through the real rules, log and analytics."""

from math import exp
from random import Random

from msgspec.structs import replace

from classrooms.demo import history
from classrooms.reports.findings import findings_by_student
from classrooms.reports.history import read_history
from games.robots.traits import Traits
from tests.support.records import School

DAY_TO_DAY = 0.3  # in log odds
STEADY = [f"Steady {letter}" for letter in "ABCDEFGHIJKL"]
PLANTED = {
    "Undoubler": Traits(undoubling=1),
    "Forgetter": Traits(losing_the_middle=0.6),
    "Slow": Traits(misspelling=0.03, vocabulary=0.7, memory=0.8, speed=0.35),
}


def traits_on_the_day(name, through_the_term, seed):
    if name == "Improver":
        usual = Traits(misspelling=0.45 - 0.4 * through_the_term, memory=0.4 + 0.45 * through_the_term)
    else:
        usual = PLANTED.get(name) or Traits.varied(Random(f"{seed} {name}"))
    luck = Random(f"{seed} {name} {through_the_term}")

    def today(chance):
        return 1 / (1 + (1 / chance - 1) * exp(luck.gauss(0, DAY_TO_DAY)))

    return replace(usual, **{trait: today(getattr(usual, trait)) for trait in ("misspelling", "vocabulary", "memory")})


def play_term(seed):
    """The demo's calendar: 26 sessions in 13 weeks, 17 of them Story."""
    classroom = School([*PLANTED, "Improver", *STEADY]).classroom
    history.plan_term(classroom)
    for session in classroom.sessions.order_by("opened_at"):
        history.play_session(session, lambda name, through: traits_on_the_day(name, through, seed), seed)
    return classroom


def findings_by_name(classroom, **reading):
    names = dict(classroom.students.values_list("pk", "first_name"))
    return {names[pk]: found for pk, found in findings_by_student(read_history(classroom, **reading), names).items()}
