import argparse
import asyncio
import math
import signal
import sys
from pathlib import Path

from bench.faults.kinds import DECKS, draw
from bench.faults.report import report
from bench.faults.trial import Outcome, Trial


async def run(stacks: list[str], faults: int, seed: int, logs: Path | None) -> list[Outcome]:
    """The stacks run side by side, since most of a fault is waiting."""
    each = math.ceil(faults / len(stacks))
    async with asyncio.TaskGroup() as tasks:
        trials = [tasks.create_task(Trial(stack, seed).run(draw(stack, each, seed), logs)) for stack in stacks]
    return [trial.result() for trial in trials]


def main() -> None:
    parser = argparse.ArgumentParser(prog="make faults", description="Progress on standard error, then a line of JSON.")
    parser.add_argument("--faults", type=int, default=200, help="over all stacks (default: 200)")
    parser.add_argument("--quick", action="store_const", dest="faults", const=34, help="each kind at least once")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stack", choices=DECKS, help="default: both")
    parser.add_argument("--logs", type=Path, metavar="FOLDER", help="keep the servers' logs here")
    arguments = parser.parse_args()
    if arguments.faults < 1:
        parser.error("--faults must be at least 1")
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # unwind, so that the servers stop
    stacks = [arguments.stack] if arguments.stack else list(DECKS)
    sys.exit(report(asyncio.run(run(stacks, arguments.faults, arguments.seed, arguments.logs))))


main()
