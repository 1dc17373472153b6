"""Raising, listing and acknowledging harm flags. They need neither Celery nor an open console."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import BigIntegerField, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone
from msgspec import Struct, json

from classrooms.hosting.changes import changing
from classrooms.hosting.practice import forget_practice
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
        practice = session.practices.filter(pk=table_id).first()
        place = None if practice else Seat.objects.get(table=table_id, number=seat)
        session.harm_flags.create(seat=place, practice=practice, seq=seq, kind=kind)


def acknowledge(session_id: int, flag_ids: Collection[int]) -> None:
    with changing(session_id) as session:
        session.harm_flags.filter(pk__in=flag_ids, acknowledged_at=None).update(acknowledged_at=timezone.now())
        if not session.is_open:
            forget_practice(session)


def mark_seen_by_substitute(session_id: int, flag_ids: Collection[int]) -> None:
    """They leave the substitute's console, and still wait for the teacher."""
    with changing(session_id) as session:
        session.harm_flags.filter(pk__in=flag_ids).update(seen_by_substitute=True)


def open_flags(**scope: object) -> list[OpenFlag]:
    """The flags that pass this filter and wait for the teacher, oldest first."""
    wording = LogRow.objects.filter(table=OuterRef("table"), seq=OuterRef("seq")).values("wording")
    flags = HarmFlag.objects.filter(acknowledged_at=None, **scope).order_by("pk")
    table = Coalesce("seat__table", "practice", output_field=BigIntegerField())
    flags = flags.select_related("seat__student", "practice__student").annotate(table=table)
    return [_open_flag(flag, flag.wording) for flag in flags.annotate(wording=Subquery(wording))]


def _open_flag(flag: HarmFlag, wording: str) -> OpenFlag:
    student = flag.practice.student if flag.practice else flag.seat and flag.seat.student
    text = json.decode(wording or "{}", type=Wording).typed
    where = flag.get_kind_display() + (" during practice" if flag.practice else "")
    return OpenFlag(
        id=flag.pk,
        session=flag.session_id,
        student=student.pk if student else None,
        name=f"{student.first_name} {student.last_name}".strip() if student else "A former student",
        text=text,
        where=where + (", after the words in brackets" if text.startswith("[") else ""),
        raised_at=flag.raised_at,
        seen_by_substitute=flag.seen_by_substitute,
    )
