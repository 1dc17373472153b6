"""Bids: the timekeeper's, the others', and a last call when all have failed."""

from games.rules.entry import Events
from games.rules.events import Done, StepBegan
from games.rules.game import SoloStep, Step, Turn
from games.rules.moves import Pass
from games.rules.refusals import Refusal
from games.rules.wes_x_can.calls import FINISHING, call_highest, end_without_winner, may_bid_late
from games.rules.wes_x_can.events import BidPlaced, StanceTaken
from games.rules.wes_x_can.moves import PlaceBid
from games.rules.wes_x_can.state import WesXCan
from games.rules.wes_x_can.worth import most_to_bid


class FirstBid(SoloStep[WesXCan]):
    def players(self, game: WesXCan) -> list[int]:
        return [seat for seat in game.active if seat == game.timekeeper]

    def duration(self, game: WesXCan) -> int:
        return game.timings.bid

    def close(self, game: WesXCan, turn: Turn) -> Events:
        yield StepBegan("bidding")


class Bidding(Step[WesXCan]):
    def players(self, game: WesXCan) -> list[int]:
        return [
            seat
            for seat in game.active
            if seat != game.timekeeper and game.players[seat].name and game.players[seat].stance != "passed"
        ]

    def duration(self, game: WesXCan) -> int:
        return game.timings.bid

    def close(self, game: WesXCan, turn: Turn) -> Events:
        yield from call_highest(game) if game.open_bids() else end_without_winner(game)


class LastCall(Bidding):
    def players(self, game: WesXCan) -> list[int]:
        return may_bid_late(game)


STEPS: dict[str, Step[WesXCan]] = {"first_bid": FirstBid(), "bidding": Bidding(), "last_call": LastCall()}


def standing_bid(game: WesXCan) -> int:
    return next((bid.amount for bid in game.open_bids()), 0)


def place_bid(game: WesXCan, move: PlaceBid, turn: Turn) -> Events:
    game.expect(*STEPS)
    STEPS[game.phase].expect(game, turn.seat)
    if move.amount > most_to_bid(game.reach(turn.seat)):
        raise Refusal("bid_too_high")
    standing = standing_bid(game)
    if move.amount > standing:
        yield BidPlaced(turn.seat, move.amount, over=min(move.over, standing))
    elif _is_simultaneous(game, move, turn.now):
        yield BidPlaced(turn.seat, move.amount, move.over)
    else:
        raise Refusal("bid_too_low")


def _is_simultaneous(game: WesXCan, move: PlaceBid, now: int) -> bool:
    """An equal bid just made against the same standing bid. The timekeeper's first bid has no rival."""
    rivals = [bid for bid in game.open_bids() if bid.amount == move.amount and bid.seat in game.done]
    if not rivals:
        return False
    first = min(rivals, key=lambda bid: bid.at)
    return first.over == move.over and now - first.at <= game.timings.simultaneous


def pass_up(game: WesXCan, move: Pass, turn: Turn) -> Events:
    """Pass on the countdowns or on bidding, or give up a bluff."""
    game.expect("thinking", "finishing", *STEPS)
    if game.phase != "thinking":
        STEPS.get(game.phase, FINISHING).expect(game, turn.seat)
        yield Done(turn.seat)
    elif game.players[turn.seat].stance == "passed":
        raise Refusal("already_done")
    else:
        yield StanceTaken(turn.seat, "passed")
