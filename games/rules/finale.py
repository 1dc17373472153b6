"""What a finale celebrates. It is worked out only once the game is over, from what each game has kept."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct

from games.rules.state import TableState

MOST_HIGHLIGHTS = 3
RARE_LETTERS = "QXZJ"

HonorKind = Literal[
    "rare_word", "long_word", "remembered", "opening", "ending", "firecracker", "star", "word",
    "rare_name", "new_name", "exact_bid", "name", "bid", "timekeeper", "team",
]  # fmt: skip
IsBlocked = Callable[[str], bool]  # whether text holds a word that the teacher has blocked, perhaps since it was played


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


def without_blocked(celebration: Celebration, is_blocked: IsBlocked) -> Celebration:
    highlights: list[Tale | BestName] = []
    for highlight in celebration.highlights:
        if isinstance(highlight, BestName):
            if not is_blocked(highlight.name):
                highlights.append(highlight)
        elif fit := [each for each in highlight.sentences if not is_blocked(" ".join(word.text for word in each))]:
            highlights.append(Tale(fit))
    honors = [Honor(honor.seat, "team") if is_blocked(honor.text) else honor for honor in celebration.honors]
    return Celebration(highlights, honors)


def honorees(state: TableState) -> list[int]:
    """The children who have played, and have not moved to another table."""
    return [seat for seat in state.won if not state.is_computer(seat) and not state.directions.seats[seat].closed]


def share_out(seats: list[int], best_first: Iterable[Honor]) -> list[Honor]:
    """One honor each, as varied as can be. Whoever has earned the fewest chooses first."""
    honors = list(best_first)
    earned = {seat: [honor for honor in honors if honor.seat == seat] for seat in seats}
    given: dict[int, Honor] = {}
    times = Counter[HonorKind]()
    for seat in sorted(earned, key=lambda seat: (len(earned[seat]), seat)):
        given[seat] = min(earned[seat], key=lambda honor: times[honor.kind], default=Honor(seat, "team"))
        times[given[seat].kind] += 1
    return [given[seat] for seat in sorted(given)]
