import argparse
import signal
import sys

from bench import capacity, console, moves, reports, storage, timings
from bench.browser import suite as browser
from bench.figures import report
from bench.lexicon import speed
from bench.soak import suite as soak

SUITES = {
    "moves": moves.run,
    "timings": timings.run,
    "capacity": capacity.run,
    "lexicon": speed.run,
    "console": console.run,
    "reports": reports.run,
    "storage": storage.run,
    "browser": browser.run,
    "soak": soak.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench", description="A table on standard error, JSON on standard output.")
    parser.add_argument("suite", choices=SUITES)
    parser.add_argument("--quick", action="store_true", help="one short run in place of three")
    arguments = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # unwind, so that the servers stop
    report(SUITES[arguments.suite](arguments.quick))


main()
