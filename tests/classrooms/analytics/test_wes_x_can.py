import pytest
from msgspec.structs import replace

from classrooms.analytics.corrections import correct
from classrooms.analytics.projection import project_table
from classrooms.models import CelebrityAnswer, Correction
from games.rules.entry import NO_WORDING
from games.rules.moves import CastVote, Settle
from games.rules.wes_x_can.moves import Explain, GiveName
from tests.support.records import School, counts_of, listed
from tests.support.tables import wes_table
from tests.support.worked_games import bid, worked_rounds

pytestmark = pytest.mark.django_db


def test_the_worked_rounds_give_exactly_these_names():
    School().record(worked_rounds().log, "wes-x-can")

    fields = "seat__student__first_name deal typed status level letters worth tapped bid outcome verdict"
    assert listed(CelebrityAnswer, *fields.split()) == [
        ("Maya", 1, "Pikachu", "replaced", 1, "C", 1, None, None, "", "listed"),
        ("Maya", 1, "Lionel Messi", "final", 1, "MLS", 3, 2, None, "", "listed"),
        ("Omar", 1, "Julius Ceasar", "final", 2, "LSCR", 4, 4, 4, "accepted", "listed"),
        ("Lucia", 1, "Bram Zorblax", "final", 2, "BMLR", 4, 0, None, "", "unverified"),
        ("Lucia", 2, "Tina Zorblax", "final", 2, "BTN", 4, 0, 2, "voted_down", "voted_down"),
    ]


def test_the_worked_rounds_give_exactly_these_counts():
    assert counts_of(School().record(worked_rounds().log, "wes-x-can")) == [
        {"rounds_1": (1, 2), "letters_1": (3, 1), "counting_1": (0, 1), "as_listed_1": (1, 1)},
        {"rounds_2": (1, 2), "letters_2": (4, 1), "counting_2": (1, 1), "as_listed_2": (0, 1), "bids_2": (1, 1)},
        {"rounds_2": (1, 2), "letters_2": (4, 1), "unverified_2": (1, 1), "bids_2": (0, 1)},
    ]


@pytest.mark.parametrize(
    ("name", "ruling", "counts"),
    [
        ("Bram", "celebrity", {"rounds_2": (1, 2), "letters_2": (4, 1), "bids_2": (0, 1)}),
        ("Bram", "not_a_celebrity", {"rounds_2": (0, 2), "bids_2": (0, 1)}),
        ("Bram", "taken_back", {"rounds_2": (0, 1), "bids_2": (0, 1)}),
        ("Tina", "celebrity", {"rounds_2": (2, 2), "letters_2": (7, 2), "unverified_2": (1, 1), "bids_2": (1, 1)}),
    ],
)
def test_the_teachers_ruling_reaches_the_counts(name, ruling, counts):
    table = School().record(worked_rounds().log, "wes-x-can")
    correct(table.pk, CelebrityAnswer.objects.get(typed__startswith=name).seq, Correction.Ruling(ruling))
    project_table(table.pk)

    assert counts_of(table)[2] == counts


@pytest.mark.parametrize(
    ("vote", "verdict"),
    [
        (lambda table: [table.move(seat, CastVote(True)) for seat in (0, 1)], "voted_in"),
        (lambda table: table.time_up(), "unverified"),
        (lambda table: table.host(Settle(table.state.step, stands=True)), "celebrity"),
        (lambda table: table.host(Settle(table.state.step, stands=False)), "not_a_celebrity"),
    ],
)
def test_an_unlisted_name_is_verified_only_if_somebody_ruled(vote, verdict):
    table = wes_table("BMLSCR", 2, 2, 2)
    table.think({2: "Bram Zorblax"})
    bid(table, {2: 4})
    table.move(2, Explain("music"))
    vote(table)
    School().record(table.log, "wes-x-can")

    assert listed(CelebrityAnswer, "verdict") == [(verdict,)]


def test_a_called_bluff_is_a_lost_bid_a_blocked_name_counts_nowhere_and_time_away_is_no_chance():
    table = wes_table("BMLSCR", 2, 2, 2)
    table.move(1, GiveName("Shit Head"))
    table.leave(2)
    table.think({})
    bid(table, {0: 3})
    table.wait_for("results")

    counts = counts_of(School().record(table.log, "wes-x-can"))
    assert counts == [{"rounds_2": (0, 1), "bids_2": (0, 1)}, {"rounds_2": (0, 1)}, {}]
    assert listed(CelebrityAnswer, "typed", "status") == [("Shit Head", "blocked")]


def test_erased_wording_leaves_no_name():
    School().record([replace(entry, wording=NO_WORDING) for entry in worked_rounds().log], "wes-x-can")

    assert listed(CelebrityAnswer, "typed", "form", "spelled_out") == [("", "", "")] * 5
