"""One row of a table's log: a move and all that came of it."""

from collections.abc import Iterator
from typing import Any, ClassVar

from msgspec import Struct

HOST = -1  # in place of a seat: the teacher or the server
ERASED = "…"  # in place of text that has been erased


def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


class Move(Struct, frozen=True, tag=_snake_case, forbid_unknown_fields=True):
    """What a player or the host asks for."""


class Event(Struct, frozen=True, tag=_snake_case):
    """What happened. It holds its outcome, so that it replays the same under later rules, and no typed text."""

    private: ClassVar[bool] = False  # true if it changes no snapshot but the mover's and the teacher's

    def apply(self, state: Any, entry: "Entry") -> None:
        raise NotImplementedError


class Wording(Struct, frozen=True, omit_defaults=True):
    """A move's typed text and all that gives it away. Erasure blanks it, so no event may branch on it."""

    typed: str = ""
    offers: tuple[str, ...] = ()
    likelier: str = ""
    form: str = ""
    celebrity: str = ""
    target: str = ""
    meanings: tuple[str, ...] = ()  # of the offers, when they are ideas
    kind: str = ""  # all that erasure leaves of a played word: the sort that classmates' recall of it counts toward


NO_WORDING = Wording()

Events = Iterator[Event | Wording]


class Entry(Struct):
    seq: int
    at: int
    seat: int
    events: list[Event]
    wording: Wording = NO_WORDING
    move_id: str = ""
    deal: int = 0  # which of the table's hands or rounds it belongs to

    @property
    def private(self) -> bool:
        return all(event.private for event in self.events)
