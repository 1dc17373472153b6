from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from classrooms.hosting import sessions
from classrooms.hosting.changes import open_sessions
from classrooms.models import ClassSession
from games.rules.refusals import Refusal

AFTER_THE_BELL = timedelta(minutes=5)
LEFT_WAITING = timedelta(hours=2)


@shared_task
def close_forgotten_sessions() -> None:
    """End the sessions that everyone walked away from, so that their codes stop working."""
    now = timezone.now()
    forgotten = open_sessions().filter(
        Q(paused_at=None, bell__lt=now - AFTER_THE_BELL)
        | Q(paused_at__lt=now - LEFT_WAITING)
        | Q(status=ClassSession.Status.LOBBY, opened_at__lt=now - LEFT_WAITING)
    )
    for session_id in forgotten.values_list("pk", flat=True):
        with suppress(Refusal):
            sessions.finish(session_id, ClassSession.Ending.NOW)
