"""Real servers for tests: embedded, or on PostgreSQL and Redis when DATABASE_URL and REDIS_URL are set."""

import json
import os
import secrets
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import redis

from classrooms.simulation.pages import TeacherBrowser
from classrooms.simulation.server import Server

ROOT = Path(__file__).parents[2]
EMAIL, PASSWORD = "teacher@school.example", "a made-up password"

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


def new_server(data, storage, timings=NO_WAITS, frames_per_second=1000, options=()):
    environment = {
        **storage,
        "PYTHONPATH": str(ROOT),
        "TEST_TIMINGS": json.dumps(timings),
        "TEST_FRAMES_PER_SECOND": str(frames_per_second),
    }
    return Server(data, "tests.support.server_settings", environment, options)


@contextmanager
def running_server(data, **options):
    """A server with its Celery worker, and one teacher who signs in with EMAIL and PASSWORD."""
    with own_storage() as storage, new_server(data, storage, **options) as server:
        server.storage = storage
        server.teacher = TeacherBrowser(server.url)
        server.teacher.sign_up(server.invitation, EMAIL, PASSWORD)
        yield server
