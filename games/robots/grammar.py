"""A small grammar, so that a table of robots writes sentences that nearly make sense."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random

from games.rules.cards import Card

START, COMPLETE = "start", "complete"

# For each place in a sentence: the roles that may come next, best first, and the place that each leads to.
_NEXT = {
    START: {"determiner": "subject_noun", "pronoun": "verb", "plural": "verb", "adjective": "subject_plural"},
    "subject_noun": {"noun": "verb", "adjective": "subject_noun"},
    "subject_plural": {"plural": "verb", "adjective": "subject_plural"},
    "verb": {"transitive": "object", "intransitive": COMPLETE},
    "object": {"determiner": "object_noun", "plural": COMPLETE, "adjective": "object_plural"},
    "object_noun": {"noun": COMPLETE, "adjective": "object_noun"},
    "object_plural": {"plural": COMPLETE, "adjective": "object_plural"},
    COMPLETE: {"conjunction": START, "preposition": "object", "adverb": COMPLETE},
}
_PASS_OVER_A_ROLE = 0.3

_Shelves = dict[tuple[str, Card], list[str]]  # by role and first letter


def _read_words() -> tuple[_Shelves, _Shelves]:
    everyday: _Shelves = defaultdict(list)
    less_common: _Shelves = defaultdict(list)
    for line in (Path(__file__).parent / "data" / "story_words.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            role, words = line.split(":")
            for word in words.split():
                (less_common if role.endswith("+") else everyday)[role.rstrip("+"), word[0].upper()].append(word)
    return dict(everyday), dict(less_common)


_EVERYDAY, _LESS_COMMON = _read_words()

ROLES = {word: role for shelves in (_LESS_COMMON, _EVERYDAY) for (role, _), words in shelves.items() for word in words}


def place_after(sentence: Iterable[str]) -> str:
    """A word that is unknown, or out of place, is read as if it had the likeliest role."""
    place = START
    for word in sentence:
        onward = _NEXT[place]
        place = onward.get(ROLES.get(word, "")) or next(iter(onward.values()))
    return place


def fitting_card(place: str, letters: list[Card], random: Random) -> Card | None:
    fitting = None
    for role in _NEXT[place]:
        for letter in letters:
            if (role, letter) in _EVERYDAY:
                if random.random() > _PASS_OVER_A_ROLE:
                    return letter
                fitting = letter
                break
    return fitting


def word_for(place: str, letter: Card, vocabulary: float, random: Random) -> str:
    """Every letter has a noun, for when nothing fits."""
    roles = [role for role in _NEXT[place] if (role, letter) in _EVERYDAY] or ["noun"]
    shelf = roles[1 if len(roles) > 1 and random.random() < _PASS_OVER_A_ROLE else 0], letter
    reaches = shelf in _LESS_COMMON and random.random() < vocabulary
    return random.choice((_LESS_COMMON if reaches else _EVERYDAY)[shelf])
