"""The host's hand on a table: directions, presence, clocks and skips."""

from typing import Any

from games.rules.course import closing_time
from games.rules.entry import Events
from games.rules.events import ClocksRestarted, Directed, GameEnded, PresenceChanged, TableOpened
from games.rules.game import Game, Turn
from games.rules.moves import Direct, RestartClocks, SetPresence, Skip, TimeUp
from games.rules.refusals import Refusal
from games.rules.state import TableState, earlier


def direct(state: TableState, move: Direct, turn: Turn) -> Events:
    if not is_news(state, move):
        raise Refusal("already_done")
    if state.seq == 0:
        yield TableOpened(move.setup)
    yield Directed(move.directions, move.version)


def is_news(state: TableState, move: Direct) -> bool:
    later = (move.directions.session, move.version) > state.directions_version
    return later and move.directions != state.directions


def set_presence(state: TableState, move: SetPresence, turn: Turn) -> Events:
    if state.seq == 0:
        raise Refusal("not_now")  # the first entry must open the table
    away = (state.away | move.away) - move.back
    if away == state.away:
        raise Refusal("already_done")
    yield PresenceChanged(frozenset(away))


def next_deadline(game: Game[Any], state: TableState) -> int | None:
    """When the table next needs a `TimeUp`."""
    if state.directions.paused:
        return None
    step = game.phases[state.phase].deadline(state) if state.frozen_at is None else None
    return earlier(step, closing_time(state))


def time_up(state: TableState, move: TimeUp, turn: Turn) -> Events:
    deadline = next_deadline(turn.game, state)
    if deadline is None or turn.now < deadline:
        raise Refusal("not_now")
    if deadline == closing_time(state):
        yield GameEnded("bell")
    else:
        yield from turn.game.phases[state.phase].time_up(state, turn)


def restart_clocks(state: TableState, move: RestartClocks, turn: Turn) -> Events:
    if state.frozen_at is not None or state.phase == "over":
        raise Refusal("not_now")
    yield ClocksRestarted()


def skip(state: TableState, move: Skip, turn: Turn) -> Events:
    if state.frozen_at is not None:
        raise Refusal("paused")
    phase = turn.game.phases[state.phase]
    if move.step != state.step or (move.seat is not None and move.seat not in phase.waiting_for(state)):
        raise Refusal("too_late")
    yield from phase.time_up(state, turn) if move.seat is None else phase.time_out(state, move.seat)
