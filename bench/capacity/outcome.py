"""What the browsers saw, read against the log, which knows the row of each move and which seats it changed."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from bench.capacity.clients import Child
from games.live import log
from games.rules.registry import GAMES


@dataclass
class Outcome:
    seconds: list[float] = field(default_factory=list)  # for each move sent in the window and not refused
    accepted: int = 0
    playing: int = 0  # students who stayed connected and in the game, and had a move accepted


def read_outcome(children: Sequence[Child], began: float, ended: float, stopped: float) -> Outcome:
    """A move that someone never saw is timed until the run `stopped`."""
    outcome, tables = Outcome(), defaultdict(list)
    for child in children:
        tables[child.snapshot.table.game, child.snapshot.id].append(child)
    for (game, table_id), seated in tables.items():
        entries = {(entry.seat, entry.move_id): entry for entry in log.read(GAMES[game], table_id)}
        for child in seated:
            seat, accepted = child.snapshot.you.seat, 0
            for move_id, sent in child.sent.items():
                if began <= sent < ended:
                    seen = stopped
                    if entry := entries.get((seat, move_id)):
                        accepted += 1
                        seen = max(_saw(each, entry.seq) or stopped for each in ([child] if entry.private else seated))
                    outcome.seconds.append(seen - sent)
            outcome.accepted += accepted
            is_in = child.closed_at > ended and child.snapshot.table.seats[seat] == "playing"
            outcome.playing += is_in and accepted > 0
    return outcome


def _saw(child: Child, seq: int) -> float | None:
    place = bisect_left(child.seen, (seq,))
    return child.seen[place][1] if place < len(child.seen) else None
