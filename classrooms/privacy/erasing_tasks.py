from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from classrooms.privacy.erasing import finish_begun

HEAD_START = timedelta(minutes=2)  # for the process that began it


@shared_task
def finish_erasures() -> None:
    finish_begun(before=timezone.now() - HEAD_START)
