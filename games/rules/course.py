"""The course of a game: from one hand or round to the next, the bell, the finale and playing again."""

from statistics import fmean

from games.rules.entry import Events
from games.rules.events import Done, GameEnded, GameRestarted, RematchWanted
from games.rules.game import Phase, Step, Turn
from games.rules.moves import Next, PlayAgain
from games.rules.refusals import Refusal
from games.rules.state import TableState
from games.rules.terms import FEWEST_SEATS

MOST_BARREN_DEALS = 3


def deal_or_end(state: TableState, turn: Turn) -> Events:
    if state.directions.ending:
        yield GameEnded("teacher")
    elif state.barren_deals >= MOST_BARREN_DEALS:
        yield GameEnded("stalled")
    elif not turn.game.can_deal(state):
        yield GameEnded("cards")
    elif state.deal_in_game and not _fits_before_bell(state, turn.now):
        yield GameEnded("bell")
    else:
        yield from turn.game.deal(state, turn)


def last_start(state: TableState) -> int | None:
    """The latest time at which a hand or round is likely to finish before the bell."""
    if state.directions.bell is None:
        return None
    lengths = state.deal_lengths
    likely = round(fmean(lengths)) if lengths else state.likely(state.timings.likely_deal)
    return state.directions.bell - likely


def _fits_before_bell(state: TableState, now: int) -> bool:
    latest = last_start(state)
    return latest is None or now <= latest


def closing_time(state: TableState) -> int | None:
    """When the game ends whatever it is doing. A table with too few to play gets no overtime."""
    bell = state.directions.bell
    if bell is None or state.phase == "over":
        return None
    return bell + (state.timings.overtime if state.has_enough_players else 0)


class Waiting(Phase[TableState]):
    def follow(self, state: TableState, turn: Turn) -> Events:
        yield from deal_or_end(state, turn)


class Results(Step[TableState]):
    def players(self, state: TableState) -> list[int]:
        return state.present

    def duration(self, state: TableState) -> int:
        return state.timings.results

    def close(self, state: TableState, turn: Turn) -> Events:
        yield from deal_or_end(state, turn)


RESULTS = Results()


def go_on(state: TableState, move: Next, turn: Turn) -> Events:
    state.expect("results")
    RESULTS.expect(state, turn.seat)
    yield Done(turn.seat)


def may_play_again(state: TableState, now: int) -> bool:
    return not state.directions.ending and _fits_before_bell(state, now)


class Finale(Phase[TableState]):
    """A new game starts when all want one, or a little after two do."""

    def deadline(self, state: TableState) -> int | None:
        if len(state.done) < FEWEST_SEATS or not may_play_again(state, state.clock_from):
            return None
        return state.clock_from + state.likely(state.timings.results)

    def time_up(self, state: TableState, turn: Turn) -> Events:
        if self.deadline(state) is not None:
            yield GameRestarted()

    def follow(self, state: TableState, turn: Turn) -> Events:
        if state.done.issuperset(state.present):
            yield from self.time_up(state, turn)


def play_again(state: TableState, move: PlayAgain, turn: Turn) -> Events:
    state.expect("over")
    if not may_play_again(state, turn.now):
        raise Refusal("no_time_left")
    if turn.seat in state.done:
        raise Refusal("already_done")
    yield RematchWanted(turn.seat)
