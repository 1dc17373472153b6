"""Brings tables' records up to date with their logs. Safe to run twice, late, or in two workers at once."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import OuterRef, Subquery

from classrooms.analytics.backlog import behind
from classrooms.analytics.batches import RunningTotals, batches
from classrooms.analytics.counts import decode_counts_by_seat
from classrooms.analytics.recorder import Ruled, TableFacts
from classrooms.analytics.storage import Store
from classrooms.models import Correction, RecordedDeal, Seat, SessionTable
from games.live import log
from games.rules.registry import GAMES


@dataclass(frozen=True, slots=True)
class Job:
    """A table as it stood at one revision."""

    table: TableFacts
    game: str
    revision: int
    closed_seq: int
    latest_seq: int
    totals: RunningTotals


def project_table(table_id: int) -> None:
    run(*read_jobs([table_id]))


def read_jobs(table_ids: Collection[int]) -> list[Job]:
    """Revisions are read first, so a correction is either among the rulings or makes the job start again."""
    closed = RecordedDeal.objects.filter(table=OuterRef("pk"), seq__lte=OuterRef("closed_seq")).order_by("-seq")
    last_closed = [Subquery(closed.values(field)[:1]) for field in ("session", "totals")]
    tables = behind(SessionTable.objects.filter(pk__in=table_ids)).order_by()
    rows = list(tables.values_list("pk", "table__game", "revision", "closed_seq", log.latest_seq(), *last_closed))
    if not rows:
        return []
    seats: defaultdict[int, dict[int, int]] = defaultdict(dict)
    computers: set[int] = set()
    erased: set[int] = set()
    sitting = Seat.objects.filter(table__in=table_ids).values_list("table", "number", "pk", "computer", "student")
    for table_id, number, seat_id, computer, student in sitting:
        seats[table_id][number] = seat_id
        if computer:
            computers.add(seat_id)
        elif student is None:
            erased.add(seat_id)
    rulings: defaultdict[int, dict[int, Ruled]] = defaultdict(dict)
    taken_back: defaultdict[int, set[int]] = defaultdict(set)
    for correction in Correction.objects.filter(table__in=table_ids):
        if correction.ruling == Correction.Ruling.TAKEN_BACK:
            taken_back[correction.table_id].add(correction.seq)
        else:
            rulings[correction.table_id][correction.seq] = Ruled(correction.ruling, correction.intended)
    return [
        Job(
            TableFacts(pk, seats[pk], rulings[pk], taken_back[pk], computers, erased),
            game,
            revision,
            closed_seq,
            latest_seq,
            RunningTotals(session_id, decode_counts_by_seat(totals or "{}")),
        )
        for pk, game, revision, closed_seq, latest_seq, session_id, totals in rows
    ]


def run(*jobs: Job) -> None:
    store = Store()
    for job in jobs:
        # Later rows could name a seat that the job has not heard of.
        entries = log.read(GAMES[job.game], job.table.id, after=job.closed_seq)[: job.latest_seq - job.closed_seq]
        if not entries:  # its classroom has just been erased
            continue
        for revision, batch in enumerate(batches(job.table, entries, job.totals), start=job.revision):
            store.add(job.table.id, revision, batch)
    store.flush()
    if store.overtaken:
        run(*read_jobs(store.overtaken))
