"""What each viewer may see of a table. Whatever is not listed here, or in a game's views, stays on the server."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct, structs

from games.rules.course import last_start, may_play_again
from games.rules.finale import Celebration, Feat, IsBlocked, without_blocked
from games.rules.game import Game
from games.rules.left_out import left_out
from games.rules.state import EndReason, Notice, TableState

MOST_NOTICES_SHOWN = 20

P = TypeVar("P")  # the game's own part of a view

SeatStatus = Literal["playing", "waiting", "away", "closed"]
Halt = Literal["paused", "table_paused", "too_few"]


class VoteView(Struct):
    seat: int
    about: int
    text: str


class FinaleView(Struct):
    reason: EndReason
    again: bool  # whether the table may play again...
    again_until: int | None  # ...and until when
    keen: list[int]
    celebration: Celebration


class TableView(Struct, Generic[P]):
    """The same for everyone at the table."""

    game: str
    step: int
    phase: str
    deal: int
    frozen: Halt | None
    seats: list[SeatStatus]
    leaders: list[int]
    top_score: int
    vote: VoteView | None
    finale: FinaleView | None
    play: P


class Clock(Struct):
    start: int
    end: int


class SeatView(Struct, Generic[P], omit_defaults=True):
    """One seat's own."""

    seat: int
    score: int
    awaited: bool
    clock: Clock | None
    play: P | None
    feats: list[Feat] | None = None  # once the game is over


class TeacherView(Struct):
    seq: int
    table: TableView[Any]
    scores: list[int]
    waiting_for: list[int]
    notices: list[Notice]
    left_out: list[int]
    clock_from: int  # when the table began to wait for what it is waiting for


def _nothing_blocked(text: str) -> bool:
    return False


def table_view(game: Game[Any], state: TableState, is_blocked: IsBlocked = _nothing_blocked) -> TableView[Any]:
    leaders = state.leaders()
    return TableView(
        game=game.slug,
        step=state.step,
        phase=state.phase,
        deal=state.deal_in_game,
        frozen=_halt(state),
        seats=[_status(state, seat) for seat in state.seats],
        leaders=leaders,
        top_score=_score(state, leaders[0]) if leaders else 0,
        vote=_vote_view(state),
        finale=_finale_view(game, state, is_blocked),
        play=game.public_view(state),
    )


def seat_views(
    game: Game[Any], state: TableState, seats: list[int], is_blocked: IsBlocked = _nothing_blocked
) -> list[SeatView[Any]]:
    phase = game.phases[state.phase]
    waiting_for = phase.waiting_for(state)
    deadline = phase.deadline(state) if state.frozen_at is None else None
    clock = None if deadline is None else Clock(state.clock_from, deadline)
    return [
        SeatView(
            seat=seat,
            score=_score(state, seat),
            awaited=seat in waiting_for,
            clock=clock if phase.shows_clock(state, seat) else None,
            play=game.private_view(state, seat, is_blocked),
            feats=[feat for feat in game.feats(state, seat) if not is_blocked(feat.text)] if state.end_reason else None,
        )
        for seat in seats
    ]


def teacher_view(game: Game[Any], state: TableState) -> TeacherView:
    """The story under recall stays hidden here too, because teachers mirror their screens."""
    return TeacherView(
        seq=state.seq,
        table=table_view(game, state),
        scores=[_score(state, seat) for seat in state.seats],
        waiting_for=game.phases[state.phase].waiting_for(state),
        notices=[_notice_view(state, notice) for notice in state.notices[:MOST_NOTICES_SHOWN]],
        left_out=left_out(state),
        clock_from=state.clock_from,
    )


def _notice_view(state: TableState, notice: Notice) -> Notice:
    return structs.replace(notice, text="", hidden=True) if state.hides(notice.about) else notice


def _score(state: TableState, seat: int) -> int:
    return state.score(seat) if seat in state.won else 0


def _halt(state: TableState) -> Halt | None:
    if state.frozen_at is None:
        return None
    if state.directions.paused:
        return "paused"
    return "table_paused" if state.directions.table_paused else "too_few"


def _status(state: TableState, seat: int) -> SeatStatus:
    if state.directions.seats[seat].closed:
        return "closed"
    if seat in state.active:
        return "playing"
    return "waiting" if seat in state.present else "away"


def _vote_view(state: TableState) -> VoteView | None:
    if state.vote and (shown := state.shown(state.vote.about)):
        return VoteView(state.vote.seat, state.vote.about, text=shown[1])
    return None


def _finale_view(game: Game[Any], state: TableState, is_blocked: IsBlocked) -> FinaleView | None:
    if state.end_reason is None:
        return None
    again = may_play_again(state, state.clock_from)
    celebration = without_blocked(game.celebrate(state), is_blocked)
    return FinaleView(state.end_reason, again, last_start(state), sorted(state.done), celebration)
