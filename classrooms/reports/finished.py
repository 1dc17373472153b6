"""The hands and rounds that a session has finished, which are all that may be shown to the whole class."""

from django.db.models import F, OuterRef, Q, Subquery

from classrooms.analytics.batches import ENDINGS
from classrooms.hosting.plan import milliseconds
from classrooms.models import ClassSession, RecordedDeal
from games.live.log import TableIds, latest_seq, rows_with

Deal = tuple[int, int]  # a table's id, and the number of one of its deals


def finished_deals(session: ClassSession, in_order: bool = True) -> dict[Deal, int]:
    """Each with its table's number, including a kept deal that ended in this session.

    Putting them in the order that they ended takes a pass over the log.
    A correction rewinds its table's records, so its deal is left out from that moment until they are made again.
    """
    endings = rows_with(*ENDINGS).filter(table=OuterRef("table"), seq__gt=OuterRef("seq")).order_by("seq")
    ended_here = Q(ended_at__gte=milliseconds(session.opened_at))
    tables = list(session.tables.values_list("pk", flat=True))  # PostgreSQL uses no index for a subquery under an OR
    carried_over = Q(table__in=tables) & ~Q(session=session) & ended_here
    here = Q(session=session) | carried_over
    deals = RecordedDeal.objects.alias(ended_at=Subquery(endings.values("at")[:1]))
    deals = deals.filter(here, _is_finished())
    if in_order:
        deals = deals.order_by(F("ended_at").asc(nulls_last=True), "table__number")
    return {(table, deal): number for table, deal, number in deals.values_list("table", "deal", "table__number")}


def finished_at(table_ids: TableIds) -> set[Deal]:
    """In whatever session."""
    return set(RecordedDeal.objects.filter(_is_finished(), table__in=table_ids).values_list("table", "deal"))


def _is_finished() -> Q:
    # A session that closes with nobody connected leaves its last deals without an ending.
    abandoned = Q(
        table__session__status=ClassSession.Status.CLOSED,
        table__session__ending=ClassSession.Ending.NOW,
        table__projected_seq__gte=latest_seq("table"),
    )
    return Q(seq__lte=F("table__closed_seq")) | abandoned


def tables_of(deals: dict[Deal, int]) -> set[int]:
    return {table for table, _ in deals}
