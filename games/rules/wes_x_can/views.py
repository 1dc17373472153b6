"""What the table sees of a WES X CAN game, and what each seat sees besides."""

from typing import Literal

from msgspec import Struct

from games.rules.cards import Card
from games.rules.finale import IsBlocked
from games.rules.terms import Level
from games.rules.wes_x_can.bidding import standing_bid
from games.rules.wes_x_can.naming import can_edit
from games.rules.wes_x_can.state import Call, Returned, Score, Slot, WesXCan
from games.rules.wes_x_can.worth import most_to_bid, total


class BidView(Struct):
    seat: int
    amount: int


class WesXCanView(Struct, tag="wes-x-can"):
    slots: list[Slot | None]
    draw_pile: int
    bonus_pile: int
    top_bonus: Card | None
    timekeeper: int | None
    ready: list[int]  # during the countdowns; a pass looks the same
    bids: list[BidView]  # not yet called, in the order that they will be
    standing_bid: int
    calls: list[Call]


class NameView(Struct):
    typed: str
    form: str
    listed: bool


class BidderView(Struct, tag="bidder"):
    level: Level
    reach: list[int]
    can_edit: bool
    name: NameView | None
    returned: Returned | None
    taps: tuple[int, ...]
    tapped: int
    most_to_bid: int
    stance: Literal["thinking", "ready", "passed"]
    score: Score | None  # once the round is over


def public_view(game: WesXCan) -> WesXCanView:
    return WesXCanView(
        slots=game.slots,
        draw_pile=len(game.draw_pile),
        bonus_pile=len(game.bonus_pile),
        top_bonus=game.bonus_pile[0] if game.bonus_pile else None,
        timekeeper=game.timekeeper if game.players else None,
        ready=sorted(game.done) if game.phase == "thinking" else [],
        bids=[BidView(bid.seat, bid.amount) for bid in game.open_bids()],
        standing_bid=standing_bid(game),
        calls=game.calls,
    )


def private_view(game: WesXCan, seat: int, is_blocked: IsBlocked) -> BidderView | None:
    player = game.players.get(seat)
    if player is None:
        return None
    reach, name = game.reach(seat), player.name
    taps = player.taps if game.dealing else ()
    return BidderView(
        level=player.level,
        reach=list(reach),
        can_edit=can_edit(game, seat),
        name=NameView(name.typed, name.form, name.listed) if name else None,
        returned=player.returned,
        taps=taps,
        tapped=total(reach, taps),
        most_to_bid=most_to_bid(reach),
        stance=player.stance,
        score=player.score,
    )
