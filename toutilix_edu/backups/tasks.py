from celery import shared_task

from toutilix_edu.backups import catalog, databases


@shared_task
def expire_backups() -> None:
    catalog.expire()
    databases.current().discard_draft()  # no restore runs beside a worker, so any draft is from one that was killed
