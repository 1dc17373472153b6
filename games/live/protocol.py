"""The frames that pass between a player and the server, whatever carries them."""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, MsgspecError, Raw, Struct, json

from games.rules.entry import Move
from games.rules.refusals import Reason, Refusal
from games.rules.registry import GAMES
from games.rules.snapshots import SeatView

LARGEST_FRAME = 2048
NOT_ALLOWED = 4403  # the close code that tells a browser not to reconnect

MoveId = Annotated[str, Meta(pattern=r"\A[\w-]{1,32}\Z")]
M = TypeVar("M", bound=Move)
T = TypeVar("T")


class MoveFrame(Struct, Generic[M], tag="move", forbid_unknown_fields=True):
    id: MoveId
    table: int
    step: int
    move: M


class Beat(Struct, tag="beat", forbid_unknown_fields=True):
    pass


class BeatFrame(Struct, tag="beat"):
    """The answer to a heartbeat. It resets a browser's countdowns after a short sleep."""

    now: int


class TableFrame(Struct, tag="table"):
    id: int
    seq: int
    now: int
    ack: str  # the id of this seat's latest move
    table: Raw  # a TableView
    you: SeatView[Any]


class DoneFrame(Struct, tag="done"):
    """The answer to a request that no snapshot will acknowledge."""

    id: str


class RefusalFrame(Struct, tag="refusal"):
    id: str | None
    reason: Reason


class _Identified(Struct):
    id: MoveId


encode = json.Encoder().encode


@cache
def player_decoder(slug: str, *other_requests: type[Struct]) -> json.Decoder[Any]:
    any_move: Any = reduce(or_, GAMES[slug].rules)
    return json.Decoder(reduce(or_, other_requests, MoveFrame[any_move] | Beat))


def decode(decoder: json.Decoder[T], frame: str | bytes) -> T:
    if len(frame) > LARGEST_FRAME:
        raise Refusal("too_big")
    try:
        return decoder.decode(frame)
    except (MsgspecError, RecursionError, UnicodeError):
        raise Refusal("bad_frame") from None


def refusal_of(frame: str | bytes, reason: Reason) -> RefusalFrame:
    """Names the refused request whenever its id can be read, so that the sender stops resending it."""
    try:
        return RefusalFrame(decode(_ID_DECODER, frame).id, reason)
    except Refusal:
        return RefusalFrame(None, reason)


_ID_DECODER = json.Decoder(_Identified)
