"""The faults. Each ends with the service's return."""

import asyncio
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

import psutil

from bench.faults.proxy import Proxy
from bench.faults.stack import Stack

SHARE_LONG = 0.2
SHORT = (0.2, 2.0)
LONG = (6.5, 8.0)  # seconds: longer than any clock
BLACKOUT = 12.0  # long enough for the class to be paused

_OF_THE_NETWORK = [(kind, "network") for kind in ("cut", "lose_replies", "delay", "duplicate")] * 2
_OF_PROCESSES = [(kind, target) for kind in ("kill", "freeze") for target in ("web", "worker")]
DECKS = {
    "embedded": [*_OF_THE_NETWORK, *_OF_PROCESSES, ("limit_files", "web"), ("limit_files", "worker")],
    "district": [
        *_OF_THE_NETWORK,
        *_OF_PROCESSES,
        *((kind, target) for kind in ("kill", "freeze") for target in ("redis", "postgres")),
        ("limit_files", "postgres"),
    ],
}


@dataclass(frozen=True)
class Fault:
    kind: str
    target: str
    seconds: float
    after: float = 0.0  # seconds of undisturbed play
    which: int = 0  # of two such processes

    def __str__(self) -> str:
        return f"{self.kind} {self.target} for {self.seconds:.1f} s"

    async def strike(self, stack: Stack, proxy: Proxy) -> None:
        await asyncio.sleep(self.after)
        if self.target == "network":
            await _ON_THE_NETWORK[self.kind](proxy, self.seconds)
            return
        services = stack.services[self.target]
        service = services[self.which % len(services)]
        await asyncio.to_thread(service.bring_back)
        await _ON_A_SERVICE[self.kind](service, self.seconds)
        await asyncio.to_thread(service.bring_back)


def draw(stack: str, count: int, seed: int) -> list[Fault]:
    """From shuffled decks, so that every kind has its turn before any has another."""
    return list(islice(_endless(DECKS[stack], Random(f"{stack} {seed}")), count))


def _endless(deck: list[tuple[str, str]], random: Random) -> Iterator[Fault]:
    while True:
        for kind, target in random.sample(deck, len(deck)):
            seconds = random.uniform(*SHORT)
            if random.random() < SHARE_LONG * (0.5 if target == "network" else 1.5) and kind != "lose_replies":
                seconds = BLACKOUT if kind == "cut" else random.uniform(*LONG)
            yield Fault(kind, target, seconds, after=random.uniform(0, 0.5), which=random.randrange(2))


def _each(processes: list[psutil.Process], action: Any) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            action(process)


async def _kill(service: Any, seconds: float) -> None:
    _each(service.processes(), psutil.Process.kill)
    await asyncio.sleep(seconds)


async def _freeze(service: Any, seconds: float) -> None:
    _each(processes := service.processes(), psutil.Process.suspend)
    try:
        await asyncio.sleep(seconds)
    finally:
        _each(processes, psutil.Process.resume)


async def _limit_files(service: Any, seconds: float) -> None:
    _each(service.processes(), lambda process: _set_file_limit(process, "0"))
    await asyncio.sleep(seconds)
    _each(service.processes(), lambda process: _set_file_limit(process, "unlimited"))  # new children inherit it


def _set_file_limit(process: psutil.Process, size: str) -> None:
    """As the process's own user, because PostgreSQL's may be another."""
    command = ["prlimit", f"--pid={process.pid}", f"--fsize={size}:"]
    done = subprocess.run(command, user=process.uids().real, group=process.gids().real, capture_output=True, text=True)
    if done.returncode and process.status() != psutil.STATUS_ZOMBIE:
        raise RuntimeError(done.stderr)


async def _cut(proxy: Proxy, seconds: float) -> None:
    proxy.is_down = True
    proxy.cut()
    await asyncio.sleep(seconds)
    proxy.is_down = False


async def _lose_replies(proxy: Proxy, seconds: float) -> None:
    """Moves arrive and their acknowledgments do not, so they are sent again."""
    proxy.loses_replies = True
    await asyncio.sleep(seconds)
    proxy.cut()
    proxy.loses_replies = False


async def _delay(proxy: Proxy, seconds: float) -> None:
    proxy.delay = 0.7
    await asyncio.sleep(seconds)
    proxy.delay = 0


async def _duplicate(proxy: Proxy, seconds: float) -> None:
    proxy.duplicates = True
    await asyncio.sleep(seconds)
    proxy.duplicates = False


_ON_A_SERVICE = {"kill": _kill, "freeze": _freeze, "limit_files": _limit_files}
_ON_THE_NETWORK = {"cut": _cut, "lose_replies": _lose_replies, "delay": _delay, "duplicate": _duplicate}
