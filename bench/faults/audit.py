"""Holds what the robots were told against the log, and the records against a rebuild. Runs in the server's settings."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.apps import apps
from msgspec import json

from bench.faults.witness import Sighting, Testimony, digest
from classrooms.analytics import backlog
from classrooms.analytics.rebuild import rebuild
from classrooms.models import SessionTable, Tally
from classrooms.models.records import Record
from games.live import log
from games.live.models import Table
from games.rules import engine, snapshots
from games.rules.entry import HOST, Entry
from games.rules.events import ClocksRestarted, Directed, PresenceChanged, TableOpened
from games.rules.game import Game
from games.rules.registry import GAMES
from games.rules.state import TableState

SECONDS_FOR_CELERY = 90

Finding = tuple[str, str]  # the figure that it counts toward, and what happened


def main(testimony_file: str) -> None:
    testimony = json.decode(Path(testimony_file).read_bytes(), type=Testimony)
    findings = []
    for table in Table.objects.all():
        game = GAMES[table.game]
        entries = log.read(game, table.pk)
        findings += _check_moves(table.pk, entries, testimony)
        findings += _check_replay(table.pk, game, entries, testimony)
    if not any(figure == "lost" for figure, _ in findings):  # records cannot be made from a log with holes
        findings += _check_records()
    print(json.encode(findings).decode())


def _check_moves(table_id: int, entries: list[Entry], testimony: Testimony) -> Iterator[Finding]:
    logged = Counter((table_id, entry.seat, entry.move_id) for entry in entries if entry.move_id)
    for move in sorted(testimony.acknowledged - logged.keys()):
        if move[0] == table_id:
            yield "lost", f"the move {move} was acknowledged, and is not in the log"
    for move, times in logged.items():
        if times > 1:
            yield "duplicated", f"the move {move} is in the log {times} times"


def _check_replay(table_id: int, game: Game[Any], entries: list[Entry], testimony: Testimony) -> Iterator[Finding]:
    unchecked: defaultdict[int, list[Sighting]] = defaultdict(list)
    for sighting in testimony.sightings:
        if sighting.table == table_id:
            unchecked[sighting.seq].append(sighting)
    state, acks = game.new_state(), {}
    for entry in entries:
        if entry.seq != state.seq + 1:
            yield "diverged", f"the log of table {table_id} has no row {state.seq + 1}"
            break
        if _times_someone_out(game, state, entry):
            yield "timed_out", f"in phase {state.phase} of table {table_id}, at {_clock(entry.at)}: {entry}"
        engine.fold(state, entry)
        acks[entry.seat] = entry.move_id or acks.get(entry.seat, "")
        for sighting in unchecked.pop(entry.seq, []):
            (own,) = snapshots.seat_views(game, state, [sighting.seat])
            if sighting.digest != digest(snapshots.table_view(game, state), own, acks.get(sighting.seat, "")):
                yield "diverged", f"{sighting} is not what the log gives, in phase {state.phase}"
    for seq in sorted(unchecked):
        yield "diverged", f"row {seq} of table {table_id} was seen, and is not in the log"


def _times_someone_out(game: Game[Any], before: TableState, entry: Entry) -> bool:
    """Robots never leave and answer in a fraction of their time, so only a fault can run out their clocks."""
    first = entry.events[0]
    if isinstance(first, PresenceChanged):
        return bool(first.away - before.away)
    if entry.seat != HOST or isinstance(first, TableOpened | Directed | ClocksRestarted):
        return False
    took_the_whole_clock = entry.at - before.clock_from >= before.timings.word
    return took_the_whole_clock and bool(game.phases[before.phase].waiting_for(before))


def _clock(at: int) -> str:
    return time.strftime("%X", time.localtime(at / 1000))


def _check_records() -> Iterator[Finding]:
    give_up_at = time.monotonic() + SECONDS_FOR_CELERY
    while backlog.behind(SessionTable.objects.all()).exists():
        if time.monotonic() > give_up_at:
            yield "diverged", f"Celery had not caught up after {SECONDS_FOR_CELERY} s"
            return
        time.sleep(0.2)
    live = _records()
    if not all(rebuild(list(SessionTable.objects.values_list("pk", flat=True)))) or not live:
        yield "diverged", "the records could not be made"
    rebuilt = _records()
    for record in (live - rebuilt) + (rebuilt - live):
        yield "diverged", f"a rebuild changes the record {record}"


def _records() -> Counter[tuple[object, ...]]:
    records: Counter[tuple[object, ...]] = Counter()
    for model in apps.get_models():
        if issubclass(model, Record | Tally):
            columns = [field.attname for field in model._meta.concrete_fields if not field.primary_key]
            records.update((model.__name__, *row) for row in model.objects.values_list(*columns))
    return records
