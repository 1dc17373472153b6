"""Every change to a class session goes through here, so that running tables notice it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, QuerySet

from classrooms.models import Classroom, ClassSession


@contextmanager
def changing(session_id: int) -> Iterator[ClassSession]:
    """Lock the session, then save it with a higher version."""
    with transaction.atomic():
        # A stronger lock would block a worker that is adding its records, and deadlock over its tables.
        session = ClassSession.objects.select_for_update(no_key=True).get(pk=session_id)
        yield session
        session.version += 1
        session.save()


def open_sessions() -> QuerySet[ClassSession]:
    return ClassSession.objects.exclude(status=ClassSession.Status.CLOSED)


def classroom_changed(classroom: Classroom) -> None:
    """New names, supports and house words reach a session that is under way."""
    open_sessions().filter(classroom=classroom).update(version=F("version") + 1)
