"""Robots play a whole game through the real rules, on a simulated clock."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from games.robots.player import Player
from games.rules import engine, snapshots
from games.rules.entry import HOST, Entry
from games.rules.game import Game, Judge, Turn
from games.rules.host import next_deadline
from games.rules.moves import Direct, TimeUp


def play_out(
    game: Game[Any], direct: Direct, players: Sequence[Player], start: int, random: Random, judge: Judge
) -> Iterator[Entry]:
    """The table's log. Every player has seen the latest snapshot, so a `Refusal` here is a robot's fault."""
    state, seats = game.new_state(), list(range(len(players)))
    entry = engine.play(state, direct, Turn(game, HOST, start, random, judge))
    while True:
        yield entry
        if state.phase == "over":
            return
        table = snapshots.table_view(game, state)
        for you in snapshots.seat_views(game, state, [entry.seat] if entry.private else seats):
            players[you.seat].see(table, you, entry.at)
        if entry.seat != HOST:
            players[entry.seat].accepted(entry.at)
        dues = [(next_deadline(game, state), HOST), *((player.due, seat) for seat, player in enumerate(players))]
        at, seat = min((max(due, entry.at), seat) for due, seat in dues if due is not None)
        move = TimeUp() if seat == HOST else players[seat].take()
        entry = engine.play(state, move, Turn(game, seat, at, random, judge), state.step)
