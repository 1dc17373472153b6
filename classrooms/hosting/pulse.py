"""A process's regular check of the database, which makes up for any news that was lost."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import chain

from django.db import connection
from django.db.models import Model

from classrooms.hosting.plan import milliseconds
from classrooms.models import Claim, ClassSession
from games.live.models import LogRow


@dataclass(frozen=True)
class Pulse:
    versions: dict[int, int]  # only the sessions that have moved on
    seqs: dict[int, int]  # and such tables
    sightings: list[tuple[int, int, int]]  # session, student and time, as any process last stored them


def take_pulse(
    versions: Mapping[int, int], seqs: Mapping[int, int], heard: Collection[int], since: int, unheard: Collection[int]
) -> Pulse:
    """Given what the process knows, store that the `heard` claims were seen after `since`, and ask after the rest."""
    if heard:
        _store_sighting(heard, datetime.fromtimestamp(since / 1000, UTC))
    seen = Claim.objects.filter(pk__in=unheard).values_list("session", "student", "last_seen") if unheard else ()
    return Pulse(
        versions=_newer_than(versions, ClassSession, "id", "version"),
        seqs=_newer_than(seqs, LogRow, "table_id", "seq"),
        sightings=[(session, student, milliseconds(at) or 0) for session, student, at in seen],
    )


def _store_sighting(claims: Collection[int], at: datetime) -> None:
    with connection.cursor() as cursor:  # the ORM would take longer over the ids than the database does
        cursor.execute(
            f"UPDATE {Claim._meta.db_table} SET last_seen = %s WHERE id IN ({', '.join(['%s'] * len(claims))})",
            [connection.ops.adapt_datetimefield_value(at), *claims],
        )


def _newer_than(known: Mapping[int, int], model: type[Model], key: str, version: str) -> dict[int, int]:
    """The database does the comparing, because each row that it returns must wait its turn for the GIL."""
    if not known:
        return {}
    latest = f"(SELECT MAX({version}) FROM {model._meta.db_table} WHERE {key} = known_key)"
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH known (known_key, known_version) AS (VALUES {', '.join(['(%s, %s)'] * len(known))})"
            f" SELECT known_key, {latest} FROM known WHERE {latest} > known_version",
            list(chain.from_iterable(known.items())),
        )
        return dict(cursor.fetchall())
