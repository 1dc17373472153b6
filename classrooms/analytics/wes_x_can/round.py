"""Reads one round of WES X CAN."""

from collections.abc import Iterator

from classrooms.analytics.counts import Evidence
from classrooms.analytics.recorder import Findings, Recorder, TableFacts
from classrooms.analytics.rows import light
from classrooms.analytics.wes_x_can.evidence import name_evidence
from classrooms.models import CelebrityAnswer
from games.rules.entry import Entry, Event
from games.rules.events import VoteClosed, Voted
from games.rules.wes_x_can import events

Status, Verdict = CelebrityAnswer.Status, CelebrityAnswer.Verdict
_Name = light(CelebrityAnswer)


class RoundRecorder(Recorder):
    def __init__(self, table: TableFacts, entry: Entry, dealt: events.RoundDealt) -> None:
        super().__init__(table, entry, dealt.session, dealt.levels)
        self._levels = dealt.levels
        self._names: dict[int, CelebrityAnswer] = {}  # by seq
        self._latest: dict[int, CelebrityAnswer] = {}  # by seat
        self._bids: dict[int, int] = {}
        self._outcomes: dict[int, str] = {}
        self._voted_for = False
        self._there_at_the_end: frozenset[int] = frozenset()

    def hear(self, event: Event, entry: Entry) -> None:
        if isinstance(event, events.NameGiven):
            self._given(event, entry)
        elif isinstance(event, events.NameReturned):
            blocked = event.reason in ("unsuitable", "classmate")
            self._add(event.seat, entry, Status.BLOCKED if blocked else Status.RETURNED)
        elif isinstance(event, events.BidPlaced):
            self._bids[event.seat] = event.amount
        elif isinstance(event, events.BidAccepted):
            self._outcomes[event.seat] = CelebrityAnswer.Outcome.ACCEPTED
        elif isinstance(event, events.BidRejected):
            self._outcomes[event.seat] = event.reason
        elif isinstance(event, events.Explained):
            self._explained(event, entry)
        elif isinstance(event, Voted):
            self._voted_for |= event.stands
        elif isinstance(event, VoteClosed):
            self._vote_closed(event)
        elif isinstance(event, events.NamesScored):
            self._scored(event)
        else:
            super().hear(event, entry)

    def finish(self) -> Findings:
        for seat, name in self._latest.items():
            name.status = Status.FINAL
            name.bid, name.outcome = self._bids.get(seat), self._outcomes.get(seat, "")
        for seq, name in self._names.items():
            if name.verdict:
                name.taken_back = self.table.is_taken_back(seq)
                name.verdict = self.table.ruled(seq).ruling or name.verdict
        evidence = {self.table.seat_ids[seat]: self._evidence(seat) for seat in sorted(self.dealt_in)}
        names = [name for name in self._names.values() if name.seat_id in evidence]  # and so no computer's
        return Findings({CelebrityAnswer: names}, evidence)

    def _add(self, seat: int, entry: Entry, status: str) -> CelebrityAnswer:
        name = self._names[entry.seq] = _Name(
            **self.place,
            seq=entry.seq,
            seat_id=self.table.seat_ids[seat],
            typed=entry.wording.typed,
            form=entry.wording.form,
            status=status,
            level=self._levels[seat],
        )
        return name

    def _given(self, event: events.NameGiven, entry: Entry) -> None:
        name = self._latest[event.seat] = self._add(event.seat, entry, Status.REPLACED)
        name.letters, name.worth = event.letters, event.worth
        name.verdict = Verdict.LISTED if event.listed else Verdict.UNVERIFIED
        name.as_listed = event.as_listed if event.listed and not event.initials else None

    def _explained(self, event: events.Explained, entry: Entry) -> None:
        name = self._latest[event.seat]
        name.spelled_out = entry.wording.typed
        if event.listed:
            name.verdict = Verdict.LISTED

    def _vote_closed(self, event: VoteClosed) -> None:
        """A name that stands because nobody voted, or that waits for the teacher, stays unverified."""
        name = self._names[event.about]
        if event.by_teacher:
            name.verdict = Verdict.CELEBRITY if event.outcome == "stands" else Verdict.NOT_A_CELEBRITY
        elif event.outcome == "falls":
            name.verdict = Verdict.VOTED_DOWN
        elif event.outcome == "stands" and self._voted_for:
            name.verdict = Verdict.VOTED_IN
        self._voted_for = False

    def _scored(self, event: events.NamesScored) -> None:
        self._there_at_the_end = self.present
        for score in event.scores:
            name = self._names[score.about]
            name.letters, name.worth, name.tapped = score.letters, score.worth, score.tapped
            name.counted_right = score.counted_right if score.tapped else None

    def _evidence(self, seat: int) -> Iterator[Evidence]:
        if seat in self._latest:
            yield from name_evidence(self._latest[seat])
        elif seat in self._there_at_the_end:
            yield f"rounds_{self._levels[seat]}", 0
            if seat in self._outcomes:  # a bluff that was called
                yield f"bids_{self._levels[seat]}", 0
