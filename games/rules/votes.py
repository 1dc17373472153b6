"""The table decides what the computer cannot."""

from typing import Literal

from games.rules.entry import HOST, Events
from games.rules.events import VoteClosed, Voted
from games.rules.game import Step, Turn
from games.rules.moves import CastVote, Settle
from games.rules.refusals import Refusal
from games.rules.state import TableState

FEWEST_AGAINST = 2


class Voting(Step[TableState]):
    """Only children vote."""

    def players(self, state: TableState) -> list[int]:
        assert state.vote
        return [seat for seat in state.active if seat != state.vote.seat and not state.is_computer(seat)]

    def duration(self, state: TableState) -> int:
        return state.timings.vote

    def close(self, state: TableState, turn: Turn) -> Events:
        assert state.vote
        voters = self.players(state)
        against = len(state.vote.against.intersection(voters))
        enough = 1 if state.is_computer(state.vote.seat) else FEWEST_AGAINST  # a computer has no feelings to spare
        if against >= enough and against > len(voters) / 2:
            yield from close_vote(state, turn, "falls")
        elif against and len(voters) < FEWEST_AGAINST:
            yield from close_vote(state, turn, "referred")
        else:
            yield from close_vote(state, turn, "stands")


VOTING = Voting()


def cast_vote(state: TableState, move: CastVote, turn: Turn) -> Events:
    state.expect("vote")
    VOTING.expect(state, turn.seat)
    yield Voted(turn.seat, move.stands)


def settle(state: TableState, move: Settle, turn: Turn) -> Events:
    assert turn.seat == HOST
    if move.step != state.step or not state.vote:
        raise Refusal("too_late")
    yield from close_vote(state, turn, "stands" if move.stands else "falls", by_teacher=True)


def close_vote(
    state: TableState, turn: Turn, outcome: Literal["stands", "falls", "referred"], by_teacher: bool = False
) -> Events:
    vote = state.vote
    assert vote
    yield VoteClosed(vote.about, outcome, by_teacher)
    yield from turn.game.after_vote(state, vote, outcome != "falls")
