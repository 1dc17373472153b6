"""Robots play whole games through the pure engine, reading each snapshot off the wire."""

from collections import Counter
from functools import partial
from random import Random

import pytest
from msgspec import json

from games.lexicon import judge
from games.lexicon.house import NO_HOUSE_WORDS, HouseWords
from games.robots.offline import play_out
from games.robots.player import Player
from games.robots.registry import ROBOTS
from games.robots.traits import Traits
from games.robots.wire import snapshot_type
from games.rules.moves import Direct
from games.rules.registry import GAMES
from games.rules.terms import Directions, SeatTerms, Setup

SNAPSHOTS = {game: snapshot_type(game) for game in GAMES}
SIZES = range(2, 9)
USUAL, PLAIN = Traits(), SeatTerms()


class WirePlayer(Player):
    def see(self, table, you, now):
        frame = json.encode({"type": "table", "id": 1, "seq": 1, "now": now, "ack": "", "table": table, "you": you})
        snapshot = json.decode(frame, type=SNAPSHOTS[self.game])
        super().see(snapshot.table, snapshot.you, now)


def play(game, seats=4, seed=0, traits=USUAL, terms=PLAIN, house=NO_HOUSE_WORDS, kind=Player, think=1, **setup):
    players = [kind(game, f"{seed}-{seat}", traits, think) for seat in range(seats)]
    direct = Direct(Setup(**setup), Directions(session=1, seats=(terms,) * seats), version=1)
    return list(play_out(GAMES[game], direct, players, 1_000, Random(seed), partial(judge.in_full, house=house)))


def events(log, kind):
    return [event for entry in log for event in entry.events if type(event).__name__ == kind]


def several(game, count=6, **options):
    return [entry for seed in range(count) for entry in play(game, seed=seed, **options)]


def test_every_game_has_a_robot():
    assert ROBOTS.keys() == GAMES.keys()


@pytest.mark.parametrize("order", ["fair", "open", "turns"])
@pytest.mark.parametrize("seats", SIZES)
def test_story_is_played_until_the_cards_run_out(seats, order):
    log = play("story", seats, seed=seats, kind=WirePlayer, order=order, objections=seats % 2 == 1)
    assert events(log, "GameEnded")[0].reason == "cards"
    assert not events(log, "TimedOut")


@pytest.mark.parametrize("seats", SIZES)
def test_wes_x_can_is_played_until_the_cards_run_out(seats):
    log = play("wes-x-can", seats, seed=seats, kind=WirePlayer)
    assert events(log, "GameEnded")[0].reason == "cards"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("think", [0, 1])
@pytest.mark.parametrize("traits", [Traits(1, 0, 0, 0, 0.1), Traits(0, 1, 1, 1, 5)], ids=["weakest", "strongest"])
@pytest.mark.parametrize("terms", [SeatTerms(pace=None, cue="choices", level=2), SeatTerms(pace=1, cue="letter")])
def test_a_game_ends_whatever_the_traits_and_supports(game, think, traits, terms):
    assert events(play(game, 3, traits=traits, terms=terms, think=think), "GameEnded")


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_one_game(game):
    assert play(game, seed=1) == play(game, seed=1, kind=WirePlayer) != play(game, seed=2)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_lasts_about_as_long_as_a_class_session(game):
    assert 8 < play(game)[-1].at / 60_000 < 25


def test_story_robots_use_every_kind_of_move():
    log = several("story", objections=True)
    for kind in ("StarPlayed", "FirecrackerPlayed", "CardDrawn", "Objected", "WordFell"):
        assert events(log, kind), kind
    assert {word.how for word in events(log, "WordPlayed")} == {"typed", "chosen", "kept"}
    assert {answer.result for answer in events(log, "Recalled")} == {"right", "wrong", "passed"}


def test_wes_x_can_robots_use_every_kind_of_move():
    log = several("wes-x-can", count=10)
    assert {choice.level for choice in events(log, "LevelChosen")} == {1, 2}
    kinds = {(name.listed, name.as_listed, name.initials) for name in events(log, "NameGiven")}
    assert kinds >= {(True, True, False), (True, False, False), (False, False, False), (False, False, True)}
    assert {bid.reason for bid in events(log, "BidRejected")} >= {"too_few", "voted_down"}
    assert {vote.stands for vote in events(log, "Voted")} == {True, False}
    assert {score.counted_right for round_ in events(log, "NamesScored") for score in round_.scores} == {True, False}


def test_one_word_in_ten_is_misspelled_by_default():
    log = several("story", count=10)
    assert len(events(log, "WordReturned")) / len(events(log, "WordPlayed")) == pytest.approx(0.1, abs=0.025)


def test_memory_decides_how_much_is_recalled():
    def share_right(memory):
        results = Counter(answer.result for answer in events(play("story", traits=Traits(memory=memory)), "Recalled"))
        return results["right"] / results.total()

    assert share_right(0.2) < 0.5 < 0.9 < share_right(1)


def test_a_word_that_is_barred_does_not_trap_a_robot():
    house = HouseWords.of(classmates=["Xylophonist", "Xylophoen", "Qween", "Teh"])
    log = several("story", house=house, traits=Traits(misspelling=0.5, vocabulary=1), terms=SeatTerms(pace=None))
    assert "classmate" in {word.reason for word in events(log, "WordReturned")}
    assert len(events(log, "GameEnded")) == 6


class FewIdeas(Random):
    """Only four names ever come to mind, so a second try often finds the first again."""

    def choices(self, population, k):
        return super().choices(population[:4], k=k)


class Repetitive(Player):
    def __init__(self, game, seed, *options):
        super().__init__(game, seed, *options)
        self._robot.random = FewIdeas(seed)


def test_a_robot_does_not_offer_again_the_name_that_it_holds():
    # The rules refuse such a move, and a refusal would end `play` with an error.
    log = several("wes-x-can", kind=Repetitive, traits=Traits(misspelling=0))
    assert "too_few" in {bid.reason for bid in events(log, "BidRejected")}
    assert len(events(log, "GameEnded")) == 6


class Forgetful(Player):
    """A new robot for every move, as after a restart."""

    def accepted(self, now):
        table, you = self._table, self._you
        self.__init__(self.game, now)
        self.see(table, you, now)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_robot_can_take_over_at_any_point(game):
    assert events(play(game, kind=Forgetful, traits=Traits(misspelling=0.5)), "GameEnded")
