"""The names that come to a robot's mind."""

from collections.abc import Iterable
from functools import cache
from random import Random

from games.lexicon.names import best_known_names
from games.rules.cards import Card
from games.rules.text import plain

# Made up, so that no list has them and the table must vote.
UNLISTED = (
    "Barnaby Fizzwick",
    "Clementine Vandersplat",
    "Dexter Plumthorpe",
    "Griselda Yarrowpane",
    "Horatio Quibblesworth",
    "Jasper Klondyke",
    "Marigold Thistlewax",
    "Winifred Zaplington",
)
BY_INITIALS = {"".join(word[0] for word in name.split()): name for name in UNLISTED}


def best_listed(cards: Iterable[Card], looks: int, random: Random) -> str:
    """Of a few names that come to mind, the one with most of these letters."""
    wanted = frozenset(cards)
    return max(random.choices(_listed(), k=looks), key=lambda name: len(wanted & name[1]))[0]


@cache
def _listed() -> list[tuple[str, frozenset[Card]]]:
    return [(name, frozenset(plain(name).upper())) for name in best_known_names()]
