"""What a finale celebrates. It is worked out only once the game is over, from what each game has kept."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

RARE_LETTERS = "QXZJ"

HonorKind = Literal[
    "rare_word", "long_word", "remembered", "opening", "ending", "firecracker", "star", "word",
    "rare_name", "new_name", "exact_bid", "name", "bid", "timekeeper", "team",
]  # fmt: skip


class Word(Struct):
    seat: int
    text: str


class Tale(Struct, tag="story"):
    sentences: list[list[Word]]


class BestName(Struct, tag="name"):
    seat: int
    name: str
    letters: str
    worth: int


class Honor(Struct):
    """Something good that the whole table saw a player do. It holds no figure, so honors cannot be ranked."""

    seat: int
    kind: HonorKind
    text: str = ""


class Celebration(Struct):
    highlights: list[Tale | BestName]
    honors: list[Honor]


class Feat(Struct):
    """For its own player's eyes only."""

    kind: Literal["words", "remembered", "names", "counted", "best_name"]
    count: int
    text: str = ""


def share_out(earned: Mapping[int, list[Honor]]) -> list[Honor]:
    """One honor each, as varied as can be. Each list is best first, and whoever has the fewest chooses first."""
    given: dict[int, Honor] = {}
    times = Counter[HonorKind]()
    for seat in sorted(earned, key=lambda seat: (len(earned[seat]), seat)):
        given[seat] = min(earned[seat], key=lambda honor: times[honor.kind], default=Honor(seat, "team"))
        times[given[seat].kind] += 1
    return [given[seat] for seat in sorted(given)]
