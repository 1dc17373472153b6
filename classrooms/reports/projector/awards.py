"""An award for every table. It goes to what the table did best, and comes with no figure that could be ranked."""

from collections import Counter
from collections.abc import Mapping

FOR_JOINING_IN = "good_sports"


def share_awards(strengths: Mapping[int, Mapping[str, float]]) -> dict[int, str]:
    """Takes each table's measure for each award. Awards repeat as little as they can, and none is for a zero."""
    awards = {award for measures in strengths.values() for award in measures}
    best = {award: max(measures[award] for measures in strengths.values()) for award in awards}
    claims = sorted(
        (-measure / best[award], place, table, award)
        for table, measures in strengths.items()
        for place, (award, measure) in enumerate(measures.items())
        if measure
    )
    given: dict[int, str] = {}
    times: Counter[str] = Counter()
    for most in range(1, len(strengths) + 1):
        for _, _, table, award in claims:
            if table not in given and times[award] < most:
                given[table] = award
                times[award] += 1
    return given
