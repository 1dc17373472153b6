import ctypes
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

import psutil


def cpu_seconds(pid: int, children: bool = True) -> float:
    """User and system time of a process and, unless told otherwise, of its living and finished children."""
    root, total = psutil.Process(pid), 0.0
    if not children:
        return sum(root.cpu_times()[:2])
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def exact_cpu_seconds(pid: int) -> float:
    """Of one process. `cpu_seconds` counts in hundredths, which is too coarse for a few moves."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise ProcessLookupError(pid)
    return time.clock_gettime(clock.value)


class Load(NamedTuple):
    """A window of play, on our server or a peer's."""

    moves: int
    seconds: float
    server_seconds: float  # of CPU
    client_seconds: float
    p50_ms: float
    p99_ms: float

    @classmethod
    def of(cls, latencies: Sequence[float], seconds: float, server: float, client: float) -> Self:
        """`latencies` are in seconds, shortest first."""
        p50, p99 = (1000 * latencies[int(len(latencies) * share)] for share in (0.5, 0.99))
        return cls(len(latencies), seconds, server, client, p50, p99)

    @property
    def microseconds(self) -> float:
        return 1e6 * self.server_seconds / self.moves

    @property
    def server_cores(self) -> float:
        return self.server_seconds / self.seconds

    @property
    def client_cores(self) -> float:
        return self.client_seconds / self.seconds

    def __str__(self) -> str:
        return (
            f"{self.moves / self.seconds:,.0f} moves a second, p99 {self.p99_ms:.0f} ms; "
            f"cores busy: server {self.server_cores:.2f}, client {self.client_cores:.2f}"
        )
