"""How much of PostgreSQL's disk a student's school year takes."""

import os
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import connection

from bench.figures import Figure, say
from bench.peers.servers import Servers


def run(quick: bool) -> list[Figure]:
    """Always on a database of its own, whatever the environment names."""
    with Servers(os.environ) as servers, TemporaryDirectory(prefix="toutilix-bench-") as data:
        servers.start_postgres()
        url = f"postgres://postgres@127.0.0.1:{servers.environment['PEER_POSTGRES_PORT']}/postgres"
        os.environ.update(TOUTILIX_DATA=data, DJANGO_SETTINGS_MODULE="bench.settings", DATABASE_URL=url, REDIS_URL="")
        django.setup()
        from bench.reports import school  # it imports the models

        call_command("migrate", verbosity=0)
        empty, sessions = _bytes_on_disk(), 3 if quick else school.SESSIONS
        say(f"Playing {sessions} sessions of {school.STUDENTS} students")
        school.play_year(sessions=sessions)
        each = (_bytes_on_disk() - empty) / school.STUDENTS * school.SESSIONS / sessions
    return [Figure("student_year_bytes", each, f"tables and indexes on PostgreSQL, for {school.SESSIONS} sessions")]


def _bytes_on_disk() -> int:
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables")
        return int(cursor.fetchone()[0])
