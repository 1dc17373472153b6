"""What each name counts toward. Every measure is kept by level, because nine cards are easier than six."""

from collections.abc import Iterator

from classrooms.analytics.counts import Evidence
from classrooms.models import CelebrityAnswer

Verdict, Outcome = CelebrityAnswer.Verdict, CelebrityAnswer.Outcome

RULED_OUT = (Verdict.VOTED_DOWN, Verdict.NOT_A_CELEBRITY)


def name_evidence(name: CelebrityAnswer) -> Iterator[Evidence]:
    if name.status != CelebrityAnswer.Status.FINAL or name.taken_back:
        return
    level, stands = name.level, name.verdict not in RULED_OUT
    yield f"rounds_{level}", int(stands)
    if name.outcome:
        overruled = name.outcome == Outcome.VOTED_DOWN and name.verdict == Verdict.CELEBRITY
        yield f"bids_{level}", int(overruled or (stands and name.outcome == Outcome.ACCEPTED))
    if not stands:
        return
    yield f"letters_{level}", len(name.letters)
    if name.verdict == Verdict.UNVERIFIED:
        yield f"unverified_{level}", 1
    if name.counted_right is not None:
        yield f"counting_{level}", int(name.counted_right)
    if name.as_listed is not None:
        yield f"as_listed_{level}", int(name.as_listed)
