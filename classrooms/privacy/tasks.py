from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from classrooms.privacy import erasing, notices, purging, retention

HEAD_START = timedelta(minutes=2)  # for the process that began an erasure


@shared_task
def enforce_retention() -> None:
    """Every few minutes, because beat forgets its schedule and a laptop may serve for one lesson only."""
    clock = retention.review()
    purging.purge(clock)
    notices.send_emails(clock)
    retention.erase_what_is_due(clock)


@shared_task
def finish_erasures() -> None:
    erasing.finish_begun(before=timezone.now() - HEAD_START)
