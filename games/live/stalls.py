"""When this process last could not do its job. Time that passed then must not count against a player."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError

from games.live.clock import STALL, now


class Stalls:
    def __init__(self) -> None:
        self._latest = 0
        self._under_way: dict[object, int] = {}  # when each piece of database work began

    def note(self) -> None:
        self._latest = now()

    def latest(self) -> int:
        """Now, if the database is keeping someone waiting."""
        if any(now() - began > STALL for began in self._under_way.copy().values()):
            self.note()
        return self._latest

    @contextmanager
    def watch(self) -> Iterator[None]:
        """Database work that fails or is slow is a stall. For any thread."""
        self._under_way[key := object()] = now()
        try:
            yield
        except (InterfaceError, OperationalError):
            self.note()
            raise
        finally:
            self.latest()
            del self._under_way[key]


stalls = Stalls()
