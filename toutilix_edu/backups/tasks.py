from celery import shared_task

from toutilix_edu.backups import catalog, databases


@shared_task
def expire_backups() -> None:
    catalog.expire()
    databases.current().discard_draft()  # a killed restore's; one that still runs would fail, and change nothing
