from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from classrooms.analytics.projection import project_table
from classrooms.hosting.changes import changing
from classrooms.models import StoryWord
from tests.support.records import School, write
from tests.support.worked_games import worked_hand


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time")
def test_records_do_not_wait_for_a_change_to_their_session(transactional_db):
    """Ending a session goes on to change its tables, so a worker that waited would deadlock with it."""
    school = School()
    table = school.table(school.session())
    write(table, worked_hand().log)

    def work():
        try:
            connection.cursor().execute("SET lock_timeout = 1000")
            project_table(table.pk)
            connection.cursor().execute("RESET lock_timeout")
        finally:
            connection.close()

    with changing(table.session_id), ThreadPoolExecutor() as worker:
        worker.submit(work).result()
    assert StoryWord.objects.exists()
