"""Real servers for tests: embedded, or on PostgreSQL and Redis when DATABASE_URL and REDIS_URL are set."""

import json
import os
import secrets
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import redis

from classrooms.simulation.pages import TeacherBrowser
from classrooms.simulation.server import Server

ROOT = Path(__file__).parents[2]
EMAIL, PASSWORD = "teacher@school.example", "a made-up password"

# Nobody runs out of time, and nobody is kept waiting.
NO_WAITS = {"fair_wait": 0, "put_back_wait": 0, "objection_wait": 0, "read": 50, "verdict": 50}

_redis_databases = cycle(range(1, 16))


@contextmanager
def own_storage():
    """The environment of a new, empty database and broker on the stack under test."""
    if not os.environ.get("DATABASE_URL"):
        yield {}
        return
    name = f"toutilix_{secrets.token_hex(4)}"
    redis_url = urlsplit(os.environ["REDIS_URL"])._replace(path=f"/{next(_redis_databases)}").geturl()
    with redis.from_url(redis_url) as broker:
        broker.flushdb()
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield {
                "DATABASE_URL": urlsplit(os.environ["DATABASE_URL"])._replace(path=name).geturl(),
                "REDIS_URL": redis_url,
            }
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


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
