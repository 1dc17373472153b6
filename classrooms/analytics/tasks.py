import logging

from celery import shared_task

from classrooms.analytics import backlog, projection

logger = logging.getLogger(__name__)

TABLES_A_TASK = 100


@shared_task
def project_tables(table_ids: list[int]) -> bool:
    """Returns whether all were recorded."""
    is_recorded = True
    for job in projection.read_jobs(table_ids):
        try:
            projection.run(job)
        except Exception as error:
            # One table must not hold up the rest. The class alone, because a message can quote a child's words.
            logger.error("Could not record table %d: %s", job.table.id, type(error).__name__)
            is_recorded = False
    return is_recorded


@shared_task
def sweep() -> None:
    """Record whatever no request reached."""
    missed = backlog.missed()
    for first in range(0, len(missed), TABLES_A_TASK):
        project_tables(missed[first : first + TABLES_A_TASK])
    backlog.settle()
