from celery import shared_task

from classrooms.privacy import notices, purging, retention


@shared_task
def enforce_retention() -> None:
    """Every few minutes, because beat forgets its schedule and a laptop may serve for one lesson only."""
    clock = retention.review()
    purging.purge(clock)
    notices.send_emails(clock)
    retention.erase_what_is_due(clock)
