"""Once PostgreSQL is back, the pool of connections does not keep the tables waiting."""

import os
from contextlib import ExitStack

import psycopg
import pytest
from django.db import connection
from psycopg_pool import ConnectionPool

from games.live.database import drop_connection

URL = os.environ.get("DATABASE_URL")
pytestmark = [pytest.mark.server, pytest.mark.skipif(not URL, reason="the embedded database has no pool")]


@pytest.mark.django_db(transaction=True)
def test_one_failure_rids_the_pool_of_every_dead_connection():
    with ExitStack() as held:
        pids = [held.enter_context(connection.pool.connection()).info.backend_pid for _ in range(5)]
    with psycopg.connect(URL) as admin:
        admin.execute("SELECT pg_terminate_backend(pid, 10000) FROM unnest(%s::int[]) AS pid", [pids])
    connection.pool.pop_stats()
    drop_connection()
    assert connection.pool.get_stats()["connections_lost"] == 5


def test_the_pool_does_not_wait_longer_after_each_refusal():
    """Its own waits would come to 31 s."""
    refusals = [psycopg.OperationalError("the database system is starting up") for _ in range(5)]

    class SlowToStart(psycopg.Connection):
        @classmethod
        def connect(cls, *args, **kwargs):
            if refusals:
                raise refusals.pop()
            return super().connect(*args, **kwargs)

    options = connection.settings_dict["OPTIONS"]["pool"] | {"min_size": 1}
    with ConnectionPool(URL, connection_class=SlowToStart, **options) as pool:
        pool.wait(timeout=15)
    assert not refusals
