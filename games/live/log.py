"""Reading and appending a table's event log."""

from collections.abc import Collection, Sequence
from functools import cache, reduce
from itertools import chain
from operator import or_
from typing import Any

from django.db import connection, transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from msgspec import json

from games.live.models import ABOUT_A_FLAG, LogRow
from games.rules.entry import NO_WORDING, Entry, Event, Wording
from games.rules.events import Dismissed, Flagged, TakenBack
from games.rules.game import Game
from games.rules.registry import GAMES

Row = tuple[int, int, int, int, str, int, str, str]
TableIds = Collection[int] | QuerySet[Any, Any]  # a subquery is much cheaper to send than a year of ids

_ROWS_A_STATEMENT = 2000  # keeps under both databases' limits on parameters
_COLUMNS = ("table_id", "seq", "at", "seat", "move_id", "deal", "events", "wording")
_INSERT = f"INSERT INTO {LogRow._meta.db_table} ({', '.join(_COLUMNS)}) VALUES"
_SELECT = f"SELECT {', '.join(_COLUMNS[1:])} FROM {LogRow._meta.db_table} WHERE table_id = %s AND seq > %s ORDER BY seq"
_PLACEHOLDERS = f"({', '.join(['%s'] * len(_COLUMNS))})"
_encode = json.Encoder().encode
_decode_wording = json.Decoder(Wording).decode


def to_row(table_id: int, entry: Entry) -> Row:
    wording = "" if entry.wording is NO_WORDING else _encode(entry.wording).decode()
    return table_id, entry.seq, entry.at, entry.seat, entry.move_id, entry.deal, _encode(entry.events).decode(), wording


def append(rows: Sequence[Row]) -> bool:
    """Insert all the rows or, if the place of any is taken, none."""
    rows, inserted = sorted(rows), 0  # in one order, so that two processes cannot deadlock
    with transaction.atomic(), connection.cursor() as cursor:
        for first in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[first : first + _ROWS_A_STATEMENT]
            # A conflict must not be an error, since PostgreSQL would log the statement, with children's words.
            cursor.execute(
                f"{_INSERT} {', '.join([_PLACEHOLDERS] * len(some))} ON CONFLICT DO NOTHING",
                list(chain.from_iterable(some)),
            )
            inserted += cursor.rowcount
        if inserted < len(rows):
            transaction.set_rollback(True)
    return inserted == len(rows)


def read(game: Game[Any], table_id: int, after: int = 0) -> list[Entry]:
    with connection.cursor() as cursor:  # building the query would cost more than reading a round does
        cursor.execute(_SELECT, [table_id, after])
        rows = cursor.fetchall()
    decode_events = _events_decoder(game.slug).decode
    return [
        Entry(seq, at, seat, decode_events(events), _decode_wording(wording) if wording else NO_WORDING, move_id, deal)
        for seq, at, seat, move_id, deal, events, wording in rows
    ]


def rows_with(*kinds: type[Event]) -> QuerySet[LogRow]:
    """The rows that hold an event of these kinds. Events hold no typed text, so nothing else looks like a tag."""
    return LogRow.objects.filter(reduce(or_, (Q(events__contains=f'"{kind.__struct_config__.tag}"') for kind in kinds)))


def find(game: Game[Any], table_ids: TableIds, *kinds: type[Event]) -> list[tuple[int, int, Event]]:
    """Each event of these kinds, in order, after its table and `seq`."""
    is_indexed = {Flagged, Dismissed, TakenBack}.issuperset(kinds)
    rows = LogRow.objects.filter(ABOUT_A_FLAG) if is_indexed else rows_with(*kinds)
    rows = rows.filter(table__in=table_ids).order_by("table_id", "seq")
    return [
        (table_id, seq, event)
        for table_id, seq, events in rows.values_list("table", "seq", "events")
        for event in _events_decoder(game.slug).decode(events)
        if isinstance(event, kinds)
    ]


def latest_seq(table: str = "pk") -> Subquery:
    """The last `seq` of the table in the outer query's field `table`."""
    return Subquery(LogRow.objects.filter(table=OuterRef(table)).order_by("-seq").values("seq")[:1])


@cache
def _events_decoder(slug: str) -> json.Decoder[list[Event]]:
    any_event: Any = reduce(or_, GAMES[slug].events)
    return json.Decoder(list[any_event])
