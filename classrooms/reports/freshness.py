"""Whether a page has all that was played. Asking also asks Celery for what is missing."""

from typing import Literal

from django.db.models import Exists, OuterRef, QuerySet

from classrooms.analytics.backlog import behind, late, unsettled
from classrooms.analytics.requests import request_records
from classrooms.models import Classroom, ClassSession, SessionTable

Freshness = Literal["complete", "playing", "behind"]


def classroom_freshness(classroom_id: int) -> Freshness:
    return _ask_for_missing(unsettled().filter(session__classroom=classroom_id))


def session_freshness(session: ClassSession) -> Freshness:
    if session.ending == ClassSession.Ending.KEEP:  # its tables may have moved to a later session
        return classroom_freshness(session.classroom_id)
    return _ask_for_missing(unsettled().filter(session=session))


def first_behind(classrooms: QuerySet[Classroom]) -> Classroom | None:
    return classrooms.filter(pk__in=late(unsettled()).values("session__classroom")).first()


def _ask_for_missing(tables: QuerySet[SessionTable]) -> Freshness:
    if not behind(tables).exists():  # the usual answer, at a third of the cost
        return "complete"
    # One query, or Celery could catch up between two, and a finished session would seem to be playing.
    is_late = dict(behind(tables).values_list("pk", Exists(late(unsettled().filter(pk=OuterRef("pk"))))))
    if not is_late:
        return "complete"
    request_records(*is_late)
    return "behind" if any(is_late.values()) else "playing"
