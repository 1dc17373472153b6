"""What each game's analytics module provides: a reader of one hand or round."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from classrooms.analytics.counts import Evidence
from classrooms.models.records import Record
from games.rules.entry import Entry, Event
from games.rules.events import Directed, PresenceChanged


class Ruled(NamedTuple):
    ruling: str = ""
    intended: str = ""


@dataclass(frozen=True, slots=True)
class TableFacts:
    """What a recorder needs that is not in the log."""

    id: int
    seat_ids: Mapping[int, int]  # by seat number
    rulings: Mapping[int, Ruled]  # by seq
    taken_back: Collection[int]
    computers: Collection[int] = ()  # their seats' ids
    erased: Collection[int] = ()  # the ids of erased students' seats

    def ruled(self, seq: int) -> Ruled:
        return self.rulings.get(seq) or Ruled()

    def is_taken_back(self, seq: int) -> bool:
        """The teacher's ruling decides, not the log's event: it can be undone, and can come after the deal."""
        return seq in self.taken_back


@dataclass(frozen=True, slots=True)
class Findings:
    records: Mapping[type[Record], Sequence[object]]  # anything that has the model's fields
    evidence: Mapping[int, Iterable[Evidence]]  # by seat id, for every child who was dealt in

    def without(self, seat_ids: Collection[int]) -> "Findings":
        """Of these seats, only the places of their words in the story stay."""

        def stays(record: Any) -> bool:
            return getattr(record, "seat_id", None) not in seat_ids or getattr(record, "sentence", None) is not None

        return Findings(
            {model: list(filter(stays, records)) for model, records in self.records.items()},
            {seat_id: evidence for seat_id, evidence in self.evidence.items() if seat_id not in seat_ids},
        )


class Recorder:
    """Hears a deal's events, from the one that opens it. It needs nothing from earlier deals."""

    def __init__(self, table: TableFacts, entry: Entry, session_id: int, seats: Collection[int]) -> None:
        self.table = table
        self.seq = entry.seq
        self.session_id = session_id
        self.place: dict[str, Any] = {"table_id": table.id, "session_id": session_id, "deal": entry.deal}
        self.dealt_in = self.present = frozenset(seat for seat in seats if not self.is_computer(seat))
        self._away: frozenset[int] = frozenset()
        self._sat_out: frozenset[int] = frozenset()

    def is_computer(self, seat: int) -> bool:
        return self.table.seat_ids[seat] in self.table.computers

    def hear(self, event: Event, entry: Entry) -> None:
        """Games pass on the events that they have no use for."""
        if isinstance(event, PresenceChanged):
            self._away = event.away
        elif isinstance(event, Directed):
            self._sat_out = frozenset(seat for seat, terms in enumerate(event.directions.seats) if terms.sat_out)
        else:
            return
        self.present = self.dealt_in - self._away - self._sat_out

    def finish(self) -> Findings:
        """The deal as far as it has gone."""
        raise NotImplementedError
