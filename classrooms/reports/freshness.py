"""Whether a page has all that was played. Asking also asks Celery for what is missing."""

from django.db.models import QuerySet

from classrooms.analytics.backlog import behind, unsettled
from classrooms.analytics.requests import request_records
from classrooms.models import ClassSession, SessionTable


def classroom_is_behind(classroom_id: int) -> bool:
    return _ask_for_missing(unsettled().filter(session__classroom=classroom_id))


def session_is_behind(session: ClassSession) -> bool:
    if session.ending == ClassSession.Ending.KEEP:  # its tables may have moved to a later session
        return classroom_is_behind(session.classroom_id)
    return _ask_for_missing(unsettled().filter(session=session))


def _ask_for_missing(tables: QuerySet[SessionTable]) -> bool:
    table_ids = list(behind(tables).values_list("pk", flat=True))
    if table_ids:
        request_records(*table_ids)
    return bool(table_ids)
