"""A teacher's rulings, and their way into the records."""

from functools import partial

from django.db import transaction
from django.db.models import Q

from classrooms.analytics.backlog import rewind
from classrooms.analytics.requests import request_records
from classrooms.models import Correction, SessionTable
from games.live.models import LogRow


@transaction.atomic
def correct(table_id: int, seq: int, ruling: Correction.Ruling, intended: str = "") -> None:
    """It replaces the row's earlier ruling, but a take-back and another ruling stand side by side."""
    _record_again(table_id, seq)
    take_back = Q(ruling=Correction.Ruling.TAKEN_BACK)
    rivals = Correction.objects.filter(take_back if ruling == Correction.Ruling.TAKEN_BACK else ~take_back)
    rivals.update_or_create(table_id=table_id, seq=seq, defaults={"ruling": ruling, "intended": intended})


@transaction.atomic
def undo_correction(table_id: int, seq: int, ruling: str = "") -> None:
    """One of the row's rulings, or all of them."""
    _record_again(table_id, seq)
    Correction.objects.filter(Q(ruling=ruling) if ruling else Q(), table_id=table_id, seq=seq).delete()


def _record_again(table_id: int, seq: int) -> None:
    """From the start of the deal that holds row `seq`."""
    rows = LogRow.objects.filter(table_id=table_id)
    earlier_deals = rows.filter(seq__lt=seq, deal__lt=rows.filter(seq=seq).values("deal")[:1])
    before_deal = earlier_deals.order_by("-seq").values_list("seq", flat=True).first()
    rewind(SessionTable.objects.filter(pk=table_id), to=before_deal or 0)
    transaction.on_commit(partial(request_records, table_id))
