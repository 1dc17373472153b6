"""The deck. A card is one character: its capital letter, or the sign of a star or a firecracker."""

from collections import Counter
from collections.abc import Iterable
from string import ascii_uppercase

Card = str

STAR = "*"
FIRECRACKER = "!"
VOWELS = frozenset("AEIOU")
CONSONANTS = frozenset(ascii_uppercase) - VOWELS

_COUNTS = dict.fromkeys(ascii_uppercase, 2) | {
    "E": 9, "A": 7, "I": 6, "O": 6, "N": 5, "R": 5, "S": 5, "T": 5, "L": 4, "U": 4, "D": 3, "H": 3,
    STAR: 7, FIRECRACKER: 3,
}  # fmt: skip

DECK = "".join(card * count for card, count in _COUNTS.items())


def without(cards: Iterable[Card], taken: Iterable[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(taken)).elements())


def is_letter(card: Card) -> bool:
    return card != STAR and card != FIRECRACKER
