"""About how old a child is on learning a word."""

from games.lexicon.dictionary import american, dictionary
from games.rules.text import plain, tidy


def level(word: str) -> float | None:
    """In years of age, roughly; None for a non-word."""
    words = dictionary()
    typed = plain(tidy(word))
    if not words.knows(typed):
        return None
    return round(17.0 - 1.8 * words.zipf(american(typed)), 2)
