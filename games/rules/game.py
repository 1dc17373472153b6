"""What a game is made of: moves, events, phases and views."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from types import ModuleType
from typing import Any, Generic, TypeVar, overload

from msgspec import Struct

from games.rules.entry import Event, Events, Move
from games.rules.events import TimedOut
from games.rules.finale import Celebration, Feat, IsBlocked
from games.rules.refusals import Refusal
from games.rules.state import TableState, Vote
from games.rules.verdicts import (
    DisguiseQuestion,
    DisguiseVerdict,
    IdeaQuestion,
    IdeaVerdict,
    NameQuestion,
    NameVerdict,
    Question,
    RecallQuestion,
    RecallVerdict,
    Verdict,
    WordQuestion,
    WordVerdict,
)
from games.rules.writings import Writing

S = TypeVar("S", bound=TableState)

Judge = Callable[[Question], Verdict]


@dataclass(slots=True)
class Turn:
    """Who moves, and everything from outside that a rule may use."""

    game: "Game[Any]"
    seat: int
    now: int
    random: Random
    judge: Judge

    @overload
    def ask(self, question: WordQuestion) -> WordVerdict: ...
    @overload
    def ask(self, question: IdeaQuestion) -> IdeaVerdict: ...
    @overload
    def ask(self, question: RecallQuestion) -> RecallVerdict: ...
    @overload
    def ask(self, question: NameQuestion) -> NameVerdict: ...
    @overload
    def ask(self, question: DisguiseQuestion) -> DisguiseVerdict: ...
    def ask(self, question: Question) -> Verdict:
        """Ask before the first event: a judge may raise to have the move tried again later."""
        return self.judge(question)


# A rule refuses first, then yields events. Each event is applied before the rule goes on.
Rule = Callable[[S, Any, Turn], Events]


class Phase(Generic[S]):
    """What a table does by itself in one part of a game."""

    def waiting_for(self, state: S) -> list[int]:
        return []

    def deadline(self, state: S) -> int | None:
        return None

    def shows_clock(self, state: S, seat: int) -> bool:
        return True

    def time_out(self, state: S, seat: int) -> Events:
        yield TimedOut(seat)

    def time_up(self, state: S, turn: Turn) -> Events:
        for seat in self.waiting_for(state):
            yield from self.time_out(state, seat)

    def follow(self, state: S, turn: Turn) -> Events:
        """Whatever must happen next without anybody's move."""
        yield from ()


class Step(Phase[S]):
    """A phase that closes once each of its players has acted, gone away or run out of time."""

    def players(self, state: S) -> list[int]:
        return state.active

    def duration(self, state: S) -> int:
        raise NotImplementedError

    def close(self, state: S, turn: Turn) -> Events:
        raise NotImplementedError

    def waiting_for(self, state: S) -> list[int]:
        return [seat for seat in self.players(state) if seat not in state.done]

    def deadline(self, state: S) -> int | None:
        return state.clock_end(self.duration(state))

    def follow(self, state: S, turn: Turn) -> Events:
        if state.done.issuperset(self.players(state)):
            yield from self.close(state, turn)

    def expect(self, state: S, seat: int) -> None:
        if seat not in self.players(state):
            raise Refusal("not_your_turn")
        if seat in state.done:
            raise Refusal("already_done")


class SoloStep(Step[S]):
    """One player's step. It runs at their own pace, so nobody else sees its clock."""

    def deadline(self, state: S) -> int | None:
        players = self.players(state)
        return state.clock_end(self.duration(state), players[0]) if players else None

    def shows_clock(self, state: S, seat: int) -> bool:
        return seat in self.players(state)


@dataclass(frozen=True, slots=True)
class Game(Generic[S]):
    slug: str
    title: str
    deal_name: str
    new_state: Callable[[], S]
    rules: Mapping[type[Move], Rule[S]]
    events: tuple[type[Event], ...]
    phases: Mapping[str, Phase[S]]
    can_deal: Callable[[S], bool]
    deal: Callable[[S, Turn], Events]
    after_vote: Callable[[S, Vote, bool], Events]
    writing_in: Callable[[Move, S, int], Writing | None]
    public_view: Callable[[S], Struct]
    private_view: Callable[[S, int, IsBlocked], Struct | None]
    celebrate: Callable[[S], Celebration]
    feats: Callable[[S, int], list[Feat]]


def events_of(module: ModuleType) -> tuple[type[Event], ...]:
    return tuple(
        member
        for member in vars(module).values()
        if isinstance(member, type) and issubclass(member, Event) and member.__module__ == module.__name__
    )
