"""Raising, listing and acknowledging harm flags. They need neither Celery nor an open console."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import OuterRef, Subquery
from django.utils import timezone
from msgspec import Struct, json

from classrooms.hosting.changes import changing
from classrooms.models import HarmFlag, Seat
from games.live.models import LogRow
from games.rules.entry import Wording


class OpenFlag(Struct, frozen=True):
    id: int
    session: int
    student: int | None
    name: str
    text: str
    where: str
    raised_at: datetime
    seen_by_substitute: bool


def raise_flag(session_id: int, table_id: int, seat: int, seq: int, kind: str) -> None:
    with changing(session_id) as session:
        session.harm_flags.create(seat=Seat.objects.get(table=table_id, number=seat), seq=seq, kind=kind)


def acknowledge(session_id: int, flag_ids: Collection[int]) -> None:
    with changing(session_id) as session:
        session.harm_flags.filter(pk__in=flag_ids, acknowledged_at=None).update(acknowledged_at=timezone.now())


def mark_seen_by_substitute(session_id: int, flag_ids: Collection[int]) -> None:
    """They leave the substitute's console, and still wait for the teacher."""
    with changing(session_id) as session:
        session.harm_flags.filter(pk__in=flag_ids).update(seen_by_substitute=True)


def open_flags(**scope: object) -> list[OpenFlag]:
    """The flags that pass this filter and wait for the teacher, oldest first."""
    wording = LogRow.objects.filter(table=OuterRef("seat__table"), seq=OuterRef("seq")).values("wording")
    flags = HarmFlag.objects.filter(acknowledged_at=None, **scope).select_related("seat__student").order_by("pk")
    return [_open_flag(flag, flag.wording) for flag in flags.annotate(wording=Subquery(wording))]


def _open_flag(flag: HarmFlag, wording: str) -> OpenFlag:
    student, text = flag.seat.student, json.decode(wording or "{}", type=Wording).typed
    return OpenFlag(
        id=flag.pk,
        session=flag.session_id,
        student=flag.seat.student_id,
        name=f"{student.first_name} {student.last_name}".strip() if student else "A former student",
        text=text,
        where=flag.get_kind_display() + (", after the words in brackets" if text.startswith("[") else ""),
        raised_at=flag.raised_at,
        seen_by_substitute=flag.seen_by_substitute,
    )
