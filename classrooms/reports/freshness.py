"""Whether a page has all that was played. Asking also asks Celery for what is missing."""

from typing import Literal

from django.db.models import QuerySet

from classrooms.analytics.backlog import behind, late, unsettled
from classrooms.analytics.requests import request_records
from classrooms.models import ClassSession, SessionTable

Freshness = Literal["complete", "playing", "behind"]


def classroom_freshness(classroom_id: int) -> Freshness:
    return _ask_for_missing(unsettled().filter(session__classroom=classroom_id))


def session_freshness(session: ClassSession) -> Freshness:
    if session.ending == ClassSession.Ending.KEEP:  # its tables may have moved to a later session
        return classroom_freshness(session.classroom_id)
    return _ask_for_missing(unsettled().filter(session=session))


def _ask_for_missing(tables: QuerySet[SessionTable]) -> Freshness:
    table_ids = list(behind(tables).values_list("pk", flat=True))
    if not table_ids:
        return "complete"
    is_late = late(tables).exists()  # before Celery is asked, or it could catch up between the two questions
    request_records(*table_ids)
    return "behind" if is_late else "playing"
