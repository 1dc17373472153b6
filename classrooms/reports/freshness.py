"""Whether a page has all that was played."""

from classrooms.analytics.backlog import behind, unsettled
from classrooms.analytics.requests import request_records


def catch_up(classroom_id: int) -> bool:
    """True if the classroom's records are behind, in which case Celery is asked for them."""
    table_ids = list(behind(unsettled().filter(session__classroom=classroom_id)).values_list("pk", flat=True))
    if table_ids:
        request_records(*table_ids)
    return bool(table_ids)
