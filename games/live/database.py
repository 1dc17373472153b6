"""Runs the live tables' queries off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import Error as DatabaseError
from django.db import connection

from games.live.stalls import stalls

P = ParamSpec("P")
T = TypeVar("T")

# Channels' own helper reconnects for every call, which costs more than these queries do. Two threads, so that one
# waiting for a lock does not hold up the rest.
_THREADS = ThreadPoolExecutor(2, "database")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        try:
            with stalls.watch():
                return work(*args, **kwargs)
        except DatabaseError:
            drop_connection()
            raise

    return await asyncio.get_running_loop().run_in_executor(_THREADS, run)


def drop_connection() -> None:
    """It may be broken; the thread's next query opens another."""
    connection.close()
    if pool := getattr(connection, "pool", None):
        pool.check()  # left to itself, it finds its dead connections one by one, and sleeps longer after each
