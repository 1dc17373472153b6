"""Notices of erasure, as a teacher reads them on a page or in an email."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from classrooms.models import NoticeClock, Retention, Teacher
from classrooms.privacy import notice_clock, periods
from classrooms.privacy.retention import erased_from, noticed
from classrooms.signin import mail


@dataclass(frozen=True)
class Notice:
    period: Retention
    unused_since: date
    erased_from: date
    is_overdue: bool


def notices(under_notice: QuerySet[Retention]) -> list[Notice]:
    """The soonest first."""
    rows = list(under_notice.select_related("classroom__teacher", "student").order_by("classroom", "pk"))
    if not rows:
        return []
    clock = notice_clock.reading()
    return sorted((_notice(row, clock) for row in rows), key=lambda notice: notice.erased_from)


def notices_to(teacher_id: int | None) -> list[Notice]:
    return notices(noticed().filter(classroom__teacher=teacher_id))


def notices_to_administrators() -> list[Notice]:
    """Those that a suspended owner cannot read."""
    return notices(noticed().filter(classroom__teacher__is_active=False))


def send_emails(clock: NoticeClock) -> None:
    """One email about each owner's notices, when they are raised and again near their end. It names no child."""
    if not settings.SENDS_EMAIL:
        return
    ending = Q(emails=1, notice_ends__lte=clock.counted + periods.REMINDER)
    by_owner: dict[Teacher, list[Notice]] = defaultdict(list)
    for notice in notices(noticed().filter(Q(emails=0) | ending)):
        by_owner[notice.period.classroom.teacher].append(notice)
    for owner, theirs in by_owner.items():
        readers = [owner] if owner.is_active else Teacher.objects.in_service().filter(is_administrator=True)
        sent = [mail.send(reader, "privacy/email/notice", _email_context(owner, theirs)) for reader in readers]
        if any(sent):  # or the next run tries again
            Retention.objects.filter(pk__in=[notice.period.pk for notice in theirs]).update(emails=F("emails") + 1)


def _email_context(owner: Teacher, theirs: list[Notice]) -> dict[str, object]:
    page = "retention" if owner.is_active else "retention_everywhere"
    groups = Counter((each.period.classroom.name, each.erased_from, each.period.student is None) for each in theirs)
    return {
        "owner": owner,
        "lines": [(*group, count) for group, count in groups.items()],
        "first_day": theirs[0].erased_from,
        "months": settings.RETENTION_MONTHS,
        "link": settings.PUBLIC_URL and settings.PUBLIC_URL + reverse(page),
    }


def _notice(period: Retention, clock: NoticeClock) -> Notice:
    zone, ends = ZoneInfo(period.classroom.time_zone), erased_from(period, clock)
    since, day = (timezone.localdate(moment, zone) for moment in (period.used_at, ends))
    return Notice(period, since, day, is_overdue=ends <= clock.read_at)
