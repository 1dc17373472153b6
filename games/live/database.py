"""Runs the live tables' queries off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import Error as DatabaseError
from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

# Channels' own helper reconnects for every call, which costs more than these queries do. Two threads, so that one
# waiting for a lock does not hold up the rest.
_THREADS = ThreadPoolExecutor(2, "database")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        try:
            return work(*args, **kwargs)
        except DatabaseError:
            connection.close()  # it may be broken; the next call opens another
            raise

    return await asyncio.get_running_loop().run_in_executor(_THREADS, run)
