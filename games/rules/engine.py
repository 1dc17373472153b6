"""Turns a move into a log entry, and log entries into state."""

from collections.abc import Iterable

from games.rules.common import HOST_RULES
from games.rules.entry import HOST, Entry, Events, Move, Wording
from games.rules.events import DealEnded, GameEnded
from games.rules.game import Game, Rule, S, Turn
from games.rules.moves import Flag
from games.rules.refusals import Refusal
from games.rules.state import TableState


def play(state: TableState, move: Move, turn: Turn, step: int | None = None) -> Entry:
    """Decide the move and fold its events into `state`. A `Refusal` leaves the state as it was.

    `step` is the step that a player's move answers.
    """
    rule = _rule_for(state, move, turn, step)
    entry = Entry(state.seq + 1, turn.now, turn.seat, [])
    if not _record(state, entry, rule(state, move, turn)):
        raise Refusal("not_now")
    while _record(state, entry, _what_follows(state, turn)):
        pass
    state.seq, entry.deal = entry.seq, state.deal
    return entry


def fold(state: TableState, entry: Entry) -> None:
    for event in entry.events:
        event.apply(state, entry)
    state.seq = entry.seq


def replay(game: Game[S], entries: Iterable[Entry]) -> S:
    state = game.new_state()
    for entry in entries:
        fold(state, entry)
    return state


def _rule_for(state: TableState, move: Move, turn: Turn, step: int | None) -> Rule[TableState]:
    rule = (HOST_RULES if turn.seat == HOST else turn.game.rules).get(type(move))
    if rule is None:
        raise Refusal("bad_frame")
    if turn.seat == HOST or isinstance(move, Flag):
        return rule
    if state.frozen_at is not None:
        raise Refusal("paused")
    if step != state.step:
        raise Refusal("too_late")
    if turn.seat not in (state.active if state.dealing else state.present):
        raise Refusal("not_playing")
    return rule


def _record(state: TableState, entry: Entry, events: Events) -> bool:
    happened = False
    for event in events:
        if isinstance(event, Wording):
            entry.wording = event
        else:
            entry.events.append(event)
            event.apply(state, entry)
            happened = True
    return happened


def _what_follows(state: TableState, turn: Turn) -> Events:
    ending = state.directions.ending
    if ending and state.phase != "over" and (ending == "now" or not state.has_enough_players):
        return iter([GameEnded("teacher")])
    if state.frozen_at is not None:
        return iter(())
    if state.dealing and not state.active:
        return iter([DealEnded(cards_won=False)])
    return turn.game.phases[state.phase].follow(state, turn)
