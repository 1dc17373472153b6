import json
import sys
from collections import Counter
from collections.abc import Sequence

from bench.faults.trial import Outcome

FAILURES = ("lost", "duplicated", "diverged", "timed_out", "slow", "stuck")
MOST_SHOWN = 10  # of each kind


def report(outcomes: Sequence[Outcome]) -> int:
    """Prints the failures on standard error and the figures on standard output. Returns the exit status."""
    counts: Counter[str] = Counter()
    for figure, what in (finding for outcome in outcomes for finding in outcome.findings):
        counts[figure] += 1
        if counts[figure] <= MOST_SHOWN:
            print(f"{figure}: {what}", file=sys.stderr)
    figures = {
        "faults": sum(outcome.faults for outcome in outcomes),
        **{figure: counts[figure] for figure in FAILURES},
        "slowest_resume_s": round(max(outcome.slowest_resume for outcome in outcomes), 1),
        "moves": sum(outcome.moves for outcome in outcomes),
        "snapshots": sum(outcome.snapshots for outcome in outcomes),
    }
    print(json.dumps(figures))
    return 1 if counts else 0
