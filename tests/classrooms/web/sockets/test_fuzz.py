"""Whatever arrives, a decoder gives a request or a refusal. FUZZ_EXAMPLES makes the search longer."""

import json
from functools import cache

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from classrooms.hosting import commands
from classrooms.hosting.practice import PracticeFrame
from games.live import protocol
from games.rules.refusals import Refusal
from games.rules.registry import GAMES
from tests.support.fuzzing import damaged, fuzzing

DECODERS = {"console": commands.DECODER, **{game: protocol.player_decoder(game, PracticeFrame) for game in GAMES}}
SCRAPS = [b'"', b"\\", b"\\ud800", b"\\u0000", b"{", b"[" * 1000, b"-", b"1e999", b"9" * 400, b"\xff", b"null", b","]
ODD = st.sampled_from([None, True, -1, 2**63, 10**400, 0.5, "", "\ud800", "\x00", "x" * 300, [], {}, [[]]])


def shaped(kind):
    """Values of the shape that a decoder expects, so that the search gets past the first field."""
    inspect = msgspec.inspect
    match kind:
        case inspect.StructType():
            tag = {kind.tag_field: st.just(kind.tag)} if kind.tag else {}
            return st.fixed_dictionaries(tag | {field.encode_name: shaped(field.type) for field in kind.fields})
        case inspect.UnionType():
            return st.one_of(*map(shaped, kind.types))
        case inspect.CollectionType():
            return st.lists(shaped(kind.item_type), max_size=3)
        case inspect.LiteralType():
            return st.sampled_from(kind.values) | ODD
        case inspect.StrType(pattern=str()):
            return st.just("k4")
        case inspect.StrType():
            return st.text(max_size=8) | ODD
        case inspect.BoolType():
            return st.booleans()
        case _:
            return st.integers(0, 9) | st.integers() | ODD


@cache
def frames_for(name):
    whole = shaped(msgspec.inspect.type_info(DECODERS[name].type)).map(lambda frame: json.dumps(frame).encode())
    raw = whole | damaged(whole, SCRAPS) | st.binary()
    return raw | raw.map(lambda frame: frame.decode(errors="surrogateescape"))


@pytest.mark.parametrize("name", DECODERS)
@fuzzing(100)
@given(st.data())
def test_a_frame_is_understood_or_refused_by_name(name, data):
    frame = data.draw(frames_for(name))
    try:
        request = protocol.decode(DECODERS[name], frame)
    except Refusal as refusal:
        reply = json.loads(protocol.encode(protocol.refusal_of(frame, refusal.reason)))
        assert reply["reason"] == ("too_big" if len(frame) > protocol.LARGEST_FRAME else "bad_frame")
    else:
        assert DECODERS[name].decode(protocol.encode(request)) == request  # so it can be logged
