"""What the teacher and the server decide for a table. All times are in milliseconds."""

from typing import Literal

from msgspec import Struct

Order = Literal["fair", "open", "turns"]
Cue = Literal["letter", "choices"]
Level = Literal[1, 2]
Ending = Literal["after_deal", "now"]

FEWEST_SEATS = 2
MOST_SEATS = 8
DEFAULT_PACE = 2
DEFAULT_IDEA_AGE = 7


class Timings(Struct, frozen=True):
    # Times to think or type, which the pace multiplies
    vote: int = 8_000
    results: int = 8_000
    word: int = 15_000
    idle: int = 60_000
    recall: int = 15_000
    level: int = 10_000
    countdown: int = 10_000
    bid: int = 10_000
    finish_name: int = 15_000
    # Waits, which it does not
    fair_wait: int = 4_000
    put_back_wait: int = 10_000
    objection_wait: int = 3_000
    read: int = 3_000
    simultaneous: int = 1_000
    verdict: int = 6_000
    # Planning for the bell
    likely_deal: int = 60_000
    likely_card: int = 4_000
    overtime: int = 60_000
    # Presence
    heartbeat: int = 4_000
    silence: int = 9_000
    outage: int = 10_000
    away: int = 20_000
    partner_wait: int = 20_000  # how long a lone latecomer waits for another, to open a new table


class Setup(Struct, frozen=True):
    """Fixed for the life of a table."""

    timings: Timings = Timings()
    order: Order = "fair"
    objections: bool = False
    hand_size: int = 5
    first_cards: str = ""  # on top of the first shuffle


class SeatTerms(Struct, frozen=True):
    pace: int | None = DEFAULT_PACE  # None is no clock
    cue: Cue | None = None
    level: Level | None = None
    sat_out: bool = False
    closed: bool = False  # its player has moved to another table, so it is sat out too
    computer: bool = False
    idea_age: int | None = None  # the level of the words that it may ask for; None is no ideas


class Directions(Struct, frozen=True):
    """All that the class session asks of a table just now."""

    session: int = 0
    seats: tuple[SeatTerms, ...] = ()
    paused: bool = False
    bell: int | None = None
    ending: Ending | None = None
    table_paused: bool = False  # while the rest of the class plays on toward the bell
