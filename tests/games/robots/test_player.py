"""When a player's move falls due."""

from random import Random

from games.robots.player import AFTER_A_REFUSAL, Player
from games.rules import engine, snapshots
from games.rules.entry import HOST
from games.rules.game import Turn
from games.rules.moves import Direct, PlayAgain
from games.rules.story.game import STORY
from games.rules.story.moves import Draw, PlayWord, PutBack
from games.rules.terms import Directions, SeatTerms, Setup, Timings

START = 1_000


class Table:
    def __init__(self):
        self.state = STORY.new_state()
        self.play(HOST, Direct(Setup(), Directions(1, (SeatTerms(),) * 3), 1))

    def play(self, seat, move):
        engine.play(self.state, move, Turn(STORY, seat, START, Random(0), judge=None), self.state.step)

    def show(self, player, seat, now=START):
        player.see(snapshots.table_view(STORY, self.state), snapshots.seat_views(STORY, self.state, [seat])[0], now)
        return player


def test_think_time_can_be_scaled_or_ignored():
    thought = [Table().show(Player("story", 0, think=think), 0).due - START for think in (0, 1, 2)]
    assert thought == [0, thought[1], 2 * thought[1]]
    assert 1_000 < thought[1] < 10_000


def test_a_snapshot_that_changes_nothing_for_it_does_not_restart_its_thinking():
    table = Table()
    player = table.show(Player("story", 0), 0)
    due = player.due
    table.play(1, Draw())
    assert table.show(player, 0, now=START + 500).due == due


def test_it_wakes_when_the_floor_opens():
    table = Table()
    table.play(0, PutBack())
    assert table.show(Player("story", 0, think=0), 0).due == START + Timings().put_back_wait


def test_courtesy_delays_only_a_race():
    table, player = Table(), Player("story", 0, think=0)
    player.courtesy = 7_000
    assert table.show(player, 0).due == START
    table.play(0, PutBack())
    assert table.show(player, 1).due == START + 7_000


def test_one_move_is_in_flight_and_a_refusal_brings_a_pause():
    table = Table()
    player = table.show(Player("story", 0, think=0), 0)
    assert isinstance(player.take(), PlayWord)
    assert table.show(player, 0).due is None
    player.refused(START)
    assert player.due == START + AFTER_A_REFUSAL


def test_it_plays_again_only_if_asked_to():
    table = Table()
    table.state.phase, table.state.end_reason = "over", "cards"
    assert table.show(Player("story", 0), 0).due is None
    assert table.show(Player("story", 0, play_again=True), 0).take() == PlayAgain()
