"""Real servers for tests: embedded, or on PostgreSQL and Redis when DATABASE_URL and REDIS_URL are set."""

import json
import os
import secrets
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import redis
from filelock import FileLock

from classrooms.simulation.pages import TeacherBrowser
from classrooms.simulation.server import Server

ROOT = Path(__file__).parents[2]
EMAIL, PASSWORD = "teacher@school.example", "a made-up password"
DATABASE = "toutilix.sqlite3"

# Nobody runs out of time, and nobody is kept waiting.
NO_WAITS = {"partner_wait": 0, "fair_wait": 0, "put_back_wait": 0, "objection_wait": 0, "read": 50, "verdict": 50}


@contextmanager
def own_storage():
    """The environment of a new, empty database and broker on the stack under test."""
    if not os.environ.get("DATABASE_URL"):
        yield {}
        return
    with _own_postgres() as database_url, _own_redis() as redis_url:
        yield {"DATABASE_URL": database_url, "REDIS_URL": redis_url}


@contextmanager
def _own_postgres():
    name = f"toutilix_{secrets.token_hex(4)}"
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(os.environ["DATABASE_URL"])._replace(path=name).geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def _own_redis():
    """Only a database that was empty is used, so a test can never wipe anything of value."""
    for number in range(1, 16):
        url = urlsplit(os.environ["REDIS_URL"])._replace(path=f"/{number}").geturl()
        with redis.from_url(url) as database:
            if not database.dbsize() and database.setnx("taken-by-a-test", 1):
                try:
                    yield url
                finally:
                    database.flushdb()
                return
    raise RuntimeError("Redis has no empty database")


def _copy_migrated_database(data):
    """Migrating is a third of a server's start, so a run's first server does it for the others."""
    template = Path(os.environ["TEST_RUN_FOLDER"]) / "migrated"
    with FileLock(template.with_suffix(".lock")):
        if not template.exists():
            Server(draft := template.with_suffix(".draft"), "toutilix_edu.settings").manage("migrate", "--skip-checks")
            draft.rename(template)
    shutil.copy(template / DATABASE, data)


def new_server(data, storage, timings=NO_WAITS, frames_per_second=1000, options=(), limits=None):
    if "DATABASE_URL" not in storage and not (data / DATABASE).exists():
        _copy_migrated_database(data)
    environment = {
        **storage,
        "PYTHONPATH": str(ROOT),
        "TEST_TIMINGS": json.dumps(timings),
        "TEST_FRAMES_PER_SECOND": str(frames_per_second),
        "TEST_LIMITS": json.dumps(limits or {}),
    }
    return Server(data, "tests.support.server_settings", environment, options)


@contextmanager
def running_server(data, **options):
    """A server with its Celery worker, and one teacher who signs in with EMAIL and PASSWORD."""
    with own_storage() as storage, new_server(data, storage, **options) as server:
        server.data, server.storage = data, storage
        server.teacher = TeacherBrowser(server.url)
        server.teacher.sign_up(server.invitation, EMAIL, PASSWORD)
        yield server
