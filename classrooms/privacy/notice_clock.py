"""The clock on which notices run. A server that was off and a calendar that jumped look the same, so it trusts neither.

It adds up the time between one reading and the next, but never more than a week at once, so that a laptop that serves
one lesson a week keeps time. After a break it starts from zero, and so does every notice.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from classrooms.models import AuditEntry, NoticeClock, Retention

LONGEST_STEP = timedelta(days=7)
LONGEST_ABSENCE = timedelta(days=30)
LONGEST_STEP_BACK = timedelta(days=1)


def reading() -> NoticeClock:
    """As it was last advanced."""
    return NoticeClock.objects.first() or NoticeClock()


@transaction.atomic
def advance() -> NoticeClock:
    clock, is_new = NoticeClock.objects.select_for_update().get_or_create(pk=1)
    now = timezone.now()
    if is_new or _is_a_break(clock.read_at, now):
        clock.counted = timedelta()
        Retention.objects.exclude(notice_ends=None).update(notice_ends=None)
    else:
        clock.counted += min(now - clock.read_at, LONGEST_STEP)
    clock.read_at = now
    clock.save()
    return clock


def _is_a_break(before: datetime, now: datetime) -> bool:
    """A restore is one however new the backup is, because it may have undone a teacher's “Keep”."""
    restores = AuditEntry.objects.filter(action=AuditEntry.Action.RESTORED, at__range=(before, now))
    return not -LONGEST_STEP_BACK <= now - before <= LONGEST_ABSENCE or restores.exists()
