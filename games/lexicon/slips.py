"""How likely one spelling is as a child's attempt at another. Suggestions, recall and names all ask here."""

from typing import NamedTuple, Self

from jellyfish import metaphone
from rapidfuzz.distance import OSA, Indel, JaroWinkler

from games.lexicon.letters import without_repeats
from games.lexicon.sounds import sound_of


class Spelling(NamedTuple):
    letters: str
    sound: str
    consonants: str  # the Metaphone key, which survives any choice of vowels

    @classmethod
    def of(cls, word: str) -> Self:
        return cls(word, sound_of(word), metaphone(word))


def slip_cost(typed: Spelling, meant: Spelling) -> float:
    """Zero for the same spelling, and about 1 for each careless letter. The weights are fitted to real slips."""
    return (
        0.2 * OSA.distance(typed.letters, meant.letters)
        + 0.2 * Indel.distance(typed.letters, meant.letters)
        + 0.2 * OSA.distance(typed.sound, meant.sound)
        + 0.2 * OSA.distance(typed.consonants, meant.consonants)
        + 1.0 * JaroWinkler.distance(typed.letters, meant.letters)
    )


def allowance(word: str) -> float:
    """The highest cost at which a spelling still passes for this word: longer words leave more room."""
    return 0.45 + 0.2 * len(without_repeats(word))


def is_reversal(typed: str, meant: str) -> bool:
    """Whether the two differ only by two swapped letters, or by b for d."""
    if len(typed) != len(meant):
        return False
    differences = [pair for pair in zip(typed, meant, strict=True) if pair[0] != pair[1]]
    swapped = len(differences) == 2 and differences[0] == differences[1][::-1]
    return swapped or all(set(pair) == {"b", "d"} for pair in differences)
