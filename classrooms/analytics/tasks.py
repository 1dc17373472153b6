import logging

from celery import shared_task

from classrooms.analytics import backlog, projection

logger = logging.getLogger(__name__)

TABLES_A_TASK = 100


@shared_task
def project_tables(table_ids: list[int]) -> bool:
    """Returns whether all were recorded."""
    try:
        projection.run(*projection.read_jobs(table_ids))
    except Exception as error:
        if len(table_ids) > 1:  # one table must not hold up the rest
            return all([project_tables([table_id]) for table_id in table_ids])  # noqa: C419
        # The class alone, because a message can quote a child's words.
        logger.error("Could not record table %d: %s", table_ids[0], type(error).__name__)
        return False
    return True


@shared_task
def sweep() -> None:
    """Record whatever no request reached."""
    missed = backlog.missed()
    for first in range(0, len(missed), TABLES_A_TASK):
        project_tables(missed[first : first + TABLES_A_TASK])
    backlog.settle()
