"""A `table` frame as a player reads it, with the game's own views typed."""

from typing import Any, Generic

from msgspec import Struct

from games.robots.registry import ROBOTS
from games.robots.robot import Private, Public
from games.rules.snapshots import SeatView, TableView


class Snapshot(Struct, Generic[Public, Private], tag="table"):
    id: int
    seq: int
    now: int
    ack: str
    table: TableView[Public]
    you: SeatView[Private]


def snapshot_type(game: str) -> Any:
    generic: Any = Snapshot
    return generic[ROBOTS[game].public_view, ROBOTS[game].private_view]
