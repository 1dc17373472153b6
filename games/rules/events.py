"""The events that all games share."""

from typing import Literal

from games.rules.entry import Entry, Event
from games.rules.state import EndReason, Notice, TableState, Vote
from games.rules.terms import Directions, Setup


class TableOpened(Event, frozen=True):
    setup: Setup

    def apply(self, state: TableState, entry: Entry) -> None:
        state.setup = self.setup


class Directed(Event, frozen=True):
    directions: Directions
    version: int

    def apply(self, state: TableState, entry: Entry) -> None:
        state.directions = self.directions
        state.directions_version = (self.directions.session, self.version)
        state.count_heads(entry.at)


class PresenceChanged(Event, frozen=True):
    away: frozenset[int]  # everyone who is away from now on

    def apply(self, state: TableState, entry: Entry) -> None:
        state.away = set(self.away)
        state.count_heads(entry.at)


class ClocksRestarted(Event, frozen=True):
    def apply(self, state: TableState, entry: Entry) -> None:
        state.deal_began += entry.at - state.clock_from  # an outage says nothing of how long a deal takes
        state.restart_clocks(entry.at)


class StepBegan(Event, frozen=True):
    phase: str

    def apply(self, state: TableState, entry: Entry) -> None:
        state.enter(self.phase, entry.at)


class Done(Event, frozen=True):
    """The seat needs no more time in this step."""

    private = True
    seat: int

    def apply(self, state: TableState, entry: Entry) -> None:
        state.done.add(self.seat)


class TimedOut(Event, frozen=True):
    """The seat left this step unanswered, by the clock or the teacher's skip."""

    seat: int

    def apply(self, state: TableState, entry: Entry) -> None:
        state.done.add(self.seat)


class VoteOpened(Event, frozen=True):
    seat: int
    about: int

    def apply(self, state: TableState, entry: Entry) -> None:
        state.vote = Vote(self.seat, self.about, interrupted=state.phase, against=set())
        state.enter("vote", entry.at)


class Voted(Event, frozen=True):
    private = True
    seat: int
    stands: bool

    def apply(self, state: TableState, entry: Entry) -> None:
        assert state.vote
        state.done.add(self.seat)
        if not self.stands:
            state.vote.against.add(self.seat)


class VoteClosed(Event, frozen=True):
    about: int
    outcome: Literal["stands", "falls", "referred"]
    by_teacher: bool = False

    def apply(self, state: TableState, entry: Entry) -> None:
        assert state.vote
        if self.outcome == "referred":
            _notify(state, entry, "objection", self.about)
        state.enter(state.vote.interrupted, entry.at)
        state.vote = None


class Flagged(Event, frozen=True):
    private = True
    seat: int
    about: int

    def apply(self, state: TableState, entry: Entry) -> None:
        _notify(state, entry, "flag", self.about, raised_by=self.seat)


class HarmNoted(Event, frozen=True):
    """The entry's wording holds what the seat typed. No snapshot shows it, and only the finale changes."""

    private = True
    seat: int

    def apply(self, state: TableState, entry: Entry) -> None:
        state.withheld_deals.add(state.deal)


class FinaleChanged(Event, frozen=True):
    """Goes with a private event that takes something out of a finale that is showing, so that every seat is told."""

    def apply(self, state: TableState, entry: Entry) -> None:
        pass


class TakenBack(Event, frozen=True):
    about: int

    def apply(self, state: TableState, entry: Entry) -> None:
        state.withheld.add(self.about)
        state.take_back(self.about)
        state.notices = [notice for notice in state.notices if notice.about != self.about]


class Dismissed(Event, frozen=True):
    private = True
    notice: int

    def apply(self, state: TableState, entry: Entry) -> None:
        state.notices = [notice for notice in state.notices if notice.seq != self.notice]


class LeftOutAnswered(Event, frozen=True):
    private = True
    seat: int
    give_turn: bool

    def apply(self, state: TableState, entry: Entry) -> None:
        state.passed_over[self.seat] = 0
        if self.give_turn:
            state.owed_a_turn.append(self.seat)


class DealEnded(Event, frozen=True):
    cards_won: bool

    def apply(self, state: TableState, entry: Entry) -> None:
        state.dealing = False
        state.vote = None
        state.deal_lengths.append((state.frozen_at or entry.at) - state.deal_began)
        state.barren_deals = 0 if self.cards_won else state.barren_deals + 1
        state.enter("results", entry.at)


class GameEnded(Event, frozen=True):
    reason: EndReason

    def apply(self, state: TableState, entry: Entry) -> None:
        if state.vote:
            state.withheld.add(state.vote.about)
        state.dealing = False
        state.vote = None
        state.end_reason = self.reason
        state.enter("over", entry.at)


class RematchWanted(Event, frozen=True):
    seat: int

    def apply(self, state: TableState, entry: Entry) -> None:
        state.done.add(self.seat)
        state.clock_from = entry.at


class GameRestarted(Event, frozen=True):
    def apply(self, state: TableState, entry: Entry) -> None:
        state.clear_game()
        state.won = {}
        state.deal_in_game = state.barren_deals = 0
        state.end_reason = None
        state.enter("waiting", entry.at)


def report_if_blocked(state: TableState, entry: Entry, reason: str) -> None:
    """The teacher sees every attempt that was kept from the table for what it says."""
    for kind in ("unsuitable", "classmate"):
        if reason == kind:
            state.notices.append(Notice(entry.seq, kind, entry.seat, entry.wording.typed, entry.seq))


def _notify(
    state: TableState,
    entry: Entry,
    kind: Literal["flag", "objection"],
    about: int,
    raised_by: int | None = None,
) -> None:
    state.withheld.add(about)
    if shown := state.shown(about):
        author, text = shown
        state.notices.append(Notice(entry.seq, kind, author, text, about, raised_by))
