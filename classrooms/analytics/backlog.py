"""Which tables' records are behind their logs."""

from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce, Least
from django.utils import timezone

from classrooms.models import ClassSession, Correction, SessionTable
from games.live.clock import now
from games.live.log import latest_seq
from games.live.models import LogRow

QUIET_AFTER = 10_000
OVERDUE_AFTER = 60_000
LATE_AFTER = OVERDUE_AFTER + 30_000  # the sweep has had time to come and go
SETTLED_AFTER = timedelta(minutes=10)


def unsettled() -> QuerySet[SessionTable]:
    """Today's tables, from an index of their own, however many years of others there are."""
    return SessionTable.objects.filter(settled=False).order_by()


def behind(tables: QuerySet[SessionTable]) -> QuerySet[SessionTable]:
    return tables.filter(projected_seq__lt=latest_seq())


def missed() -> list[int]:
    """A table in full play is left for a while: its deal will end, and reading it again and again is a waste."""
    tables = unsettled().alias(oldest=_waiting_since("seq"), newest=_waiting_since("-seq"))
    due = (
        Q(session__status=ClassSession.Status.CLOSED)
        | Q(newest__lt=now() - QUIET_AFTER)
        | Q(oldest__lt=now() - OVERDUE_AFTER)
    )
    return list(behind(tables).filter(due).values_list("pk", flat=True))


def late(tables: QuerySet[SessionTable]) -> QuerySet[SessionTable]:
    """Those that are behind by more than the play of the moment."""
    corrected = Correction.objects.filter(table=OuterRef("pk"), seq__gt=OuterRef("projected_seq"))
    due = Q(session__status=ClassSession.Status.CLOSED) | Q(oldest__lt=now() - LATE_AFTER) | Exists(corrected)
    return behind(tables).alias(oldest=_waiting_since("seq")).filter(due)


def behind_by(tables: QuerySet[SessionTable], milliseconds: int) -> QuerySet[SessionTable]:
    return tables.alias(oldest=_waiting_since("seq")).filter(oldest__lt=now() - milliseconds)


def _waiting_since(order: str) -> Subquery:
    waiting = LogRow.objects.filter(table=OuterRef("pk"), seq__gt=OuterRef("projected_seq"))
    return Subquery(waiting.order_by(order).values("at")[:1])


def settle() -> None:
    """Stop watching the tables that are over and recorded. A game kept for another day is not over."""
    over = unsettled().filter(session__closed_at__lt=timezone.now() - SETTLED_AFTER)
    recorded = over.exclude(session__ending=ClassSession.Ending.KEEP).filter(
        projected_seq__gte=Coalesce(latest_seq(), 0)
    )
    for table_id, revision in list(recorded.values_list("pk", "revision")):
        SessionTable.objects.filter(pk=table_id, revision=revision).update(settled=True)


def rewind(tables: QuerySet[SessionTable], to: int = 0) -> None:
    """Have the records after row `to` made again, and stop any worker that is making them from older facts."""
    tables.update(
        projected_seq=Least("projected_seq", to),
        closed_seq=Least("closed_seq", to),
        revision=F("revision") + 1,
        settled=False,
    )
