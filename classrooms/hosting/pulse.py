"""A process's regular check of the database, which makes up for any news that was lost."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from classrooms.hosting.plan import milliseconds
from classrooms.models import Claim, ClassSession
from games.live.log import latest_seqs


@dataclass(frozen=True)
class Pulse:
    versions: dict[int, int]
    seqs: dict[int, int]
    sightings: list[tuple[int, int, int]]  # session, student and time, as any process last stored them


def take_pulse(
    sessions: Collection[int], tables: Collection[int], heard: Collection[int], since: int, unheard: Collection[int]
) -> Pulse:
    """Store that the `heard` claims were seen after `since`, and ask after the `unheard`."""
    Claim.objects.filter(pk__in=heard).update(last_seen=datetime.fromtimestamp(since / 1000, UTC))
    seen = Claim.objects.filter(pk__in=unheard).values_list("session", "student", "last_seen")
    return Pulse(
        versions=dict(ClassSession.objects.filter(pk__in=sessions).values_list("pk", "version")),
        seqs=latest_seqs(tables),
        sightings=[(session, student, milliseconds(at) or 0) for session, student, at in seen],
    )
