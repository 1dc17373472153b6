"""A spelling with its sound, and two quick tests of whether it is a child's attempt at another."""

from typing import NamedTuple, Self

from jellyfish import metaphone
from rapidfuzz.distance import OSA, Indel, LCSseq

from games.lexicon.sounds import sound_of

_ONE_VOWEL = str.maketrans("eiouy", "aaaaa")


class Spelling(NamedTuple):
    letters: str
    sound: str
    consonants: str  # the Metaphone key, which survives any choice of vowels

    @classmethod
    def of(cls, word: str) -> Self:
        return cls(word, sound_of(word), metaphone(word))


def slip_cost(typed: Spelling, meant: Spelling) -> float:
    """Zero for the same spelling, and about 1 for a wrong consonant. The weights follow real misspellings."""
    one, other = typed.letters, meant.letters
    return (
        0.05 * OSA.distance(one, other)
        + 0.25 * _surplus(one, other)
        + 0.08 * Indel.distance(sorted(one), sorted(other))
        + 0.15 * (one[-1:] != other[-1:])
        + 0.15 * _surplus(typed.sound, meant.sound)
        + 0.22 * OSA.distance(typed.sound.translate(_ONE_VOWEL), meant.sound.translate(_ONE_VOWEL))
        + 0.27 * OSA.distance(typed.consonants, meant.consonants)
    )


def _surplus(typed: str, meant: str) -> int:
    """Letters that the word does not account for. Children leave letters out far more than they add them."""
    return len(typed) - LCSseq.similarity(typed, meant)


def is_reversal(typed: str, meant: str) -> bool:
    """Whether the two differ only by two swapped letters, or by b for d."""
    if len(typed) != len(meant):
        return False
    differences = [pair for pair in zip(typed, meant, strict=True) if pair[0] != pair[1]]
    swapped = len(differences) == 2 and differences[0] == differences[1][::-1]
    return swapped or all(set(pair) == {"b", "d"} for pair in differences)
