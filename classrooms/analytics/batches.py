"""Turns a stretch of a table's log into batches of whole deals, each small enough for one short transaction."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from classrooms.analytics.counts import Counts, count, encode_counts
from classrooms.analytics.recorder import Recorder, TableFacts
from classrooms.analytics.registry import RECORDERS
from classrooms.analytics.rows import light
from classrooms.models import RecordedDeal
from classrooms.models.records import Record
from games.rules.entry import Entry, Event
from games.rules.events import DealEnded, GameEnded

ROWS_A_BATCH = 300
ENDINGS: frozenset[type[Event]] = frozenset({DealEnded, GameEnded})
_Deal = light(RecordedDeal)


@dataclass(slots=True)
class RunningTotals:
    session_id: int | None
    by_seat: dict[int, Counts]


@dataclass(slots=True)
class Batch:
    """The records of the log's rows after `after`, up to `through`."""

    after: int
    through: int = 0
    closed_seq: int = 0
    records: defaultdict[type[Record], list[object]] = field(default_factory=lambda: defaultdict(list))
    tallies: dict[tuple[int, int], str] = field(default_factory=dict)  # encoded, by seat and session


def batches(table: TableFacts, entries: Sequence[Entry], totals: RunningTotals) -> Iterator[Batch]:
    """The entries must not begin inside a deal."""
    batch = Batch(after=entries[0].seq - 1)
    recorder = None
    for entry in entries:
        if recorder is None and entry.seq - batch.after > ROWS_A_BATCH:
            batch.through = batch.closed_seq = entry.seq - 1
            yield batch
            batch = Batch(after=batch.through)
        for event in entry.events:
            if recorder is None:
                if opener := RECORDERS.get(type(event)):
                    recorder = opener(table, entry, event)
            elif type(event) in ENDINGS:
                _add_deal(batch, recorder, totals)
                recorder = None
            else:
                recorder.hear(event, entry)
    batch.through = batch.closed_seq = entries[-1].seq
    if recorder:
        _add_deal(batch, recorder, totals)
        batch.closed_seq = recorder.seq - 1
    yield batch


def _add_deal(batch: Batch, recorder: Recorder, totals: RunningTotals) -> None:
    findings = recorder.finish()
    if recorder.table.erased:
        findings = findings.without(recorder.table.erased)
    if totals.session_id != recorder.session_id:
        totals.session_id, totals.by_seat = recorder.session_id, {}
    for seat_id, evidence in findings.evidence.items():
        count(evidence, onto=totals.by_seat.setdefault(seat_id, {}))
    for seat_id, counts in totals.by_seat.items():
        batch.tallies[seat_id, recorder.session_id] = encode_counts(counts)
    for model, records in findings.records.items():
        batch.records[model] += records
    deal = _Deal(**recorder.place, seq=recorder.seq, totals=encode_counts(totals.by_seat))
    batch.records[RecordedDeal].append(deal)
