"""A small grammar, so that a robot's word fits the sentence so far, whoever wrote it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from random import Random

from games.rules.cards import Card

START, COMPLETE = "start", "complete"
MAY_END = (COMPLETE, "moved", "rounded off")

_NOUNS = ("creature", "thing", "place")


def _phrase(name: str, noun: str, after: str) -> dict[str, dict[str, str]]:
    """The places in "the owl", "the big owl", "owls" and "big owls"."""
    return {
        name: {"determiner": f"{name}: the", f"{noun}s": after, "adjective": f"{name}: big"},
        f"{name}: the": {noun: after, "adjective": f"{name}: the big"},
        f"{name}: the big": {noun: after},
        f"{name}: big": {f"{noun}s": after},
    }


# For each place in a sentence: the roles that may come next, best first, and the place that each leads to.
_NEXT = {
    **_phrase(START, "creature", "verb"),
    "verb": {"handles": "what", "moves": "moved", "meets": "whom", "does": COMPLETE},
    **_phrase("what", "thing", COMPLETE),
    **_phrase("whom", "creature", COMPLETE),
    **_phrase("where", "place", "rounded off"),
    "moved": {"preposition": "where", "adverb": COMPLETE, "conjunction": START},
    COMPLETE: {"conjunction": START, "preposition": "where", "adverb": "rounded off"},
    "rounded off": {"conjunction": START},
}
_NEXT[START]["pronoun"] = "verb"
_PASS_OVER_A_ROLE = 0.3

_Shelves = dict[tuple[str, Card], list[str]]  # by role and first letter


def _plural(noun: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if noun.endswith(("s", "ch", "sh", "volcano")) else "s")


def _read_words() -> dict[str, _Shelves]:
    """By the mark after the role."""
    shelves: dict[str, _Shelves] = {mark: defaultdict(list) for mark in ("", "+", "?")}
    text = (Path(__file__).parent / "data" / "story_words.txt").read_text(encoding="utf-8")
    for role, mark, words in re.findall(r"^(\w+)([+?]?):(.*)", text, re.MULTILINE):
        for word in words.split():
            shelves[mark][role, word[0].upper()].append(word)
            if role in _NOUNS:
                shelves[mark][f"{role}s", word[0].upper()].append(_plural(word))
    return shelves


_SHELVES = _read_words()
_EVERYDAY, _LESS_COMMON = dict(_SHELVES[""]), dict(_SHELVES["+"])


def _roles_by_word() -> dict[str, list[str]]:
    roles = defaultdict(list)
    for (role, _), words in chain.from_iterable(shelves.items() for shelves in _SHELVES.values()):
        for word in words:
            roles[word].append(role)
    return dict(roles)


ROLES = _roles_by_word()


def place_after(sentence: Iterable[str]) -> str:
    place = START
    for word in sentence:
        place = _step(place, ROLES.get(word) or ROLES.get(word.lower()) or _guess_roles(word))
    return place


def _guess_roles(word: str) -> list[str]:
    if word.endswith("ly"):
        return ["adverb"]
    if word.endswith("ed"):
        return ["moves", "adjective"]
    if word.endswith(("y", "ful", "ous", "ish")):
        return ["adjective", *_NOUNS]
    return [*_NOUNS, *(f"{noun}s" for noun in _NOUNS), "moves", "adverb"]


def _step(place: str, roles: list[str]) -> str:
    """A child's word need not be one that a robot would have chosen. It picks up the thread as best it can."""
    onward = _NEXT[place]
    if fitting := next((role for role in roles if role in onward), None):
        return onward[fitting]
    if roles[0] in ("adjective", "adverb") and place not in MAY_END:
        return place
    if _is_noun(roles[0]) and (noun := next(filter(_is_noun, onward), None)):
        return onward[noun]
    return next(_NEXT[other][roles[0]] for other in (START, *_NEXT) if roles[0] in _NEXT[other])


def _is_noun(role: str) -> bool:
    return role.removesuffix("s") in _NOUNS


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
    """When nothing fits, it begins a new clause with some creatures, since every letter has those."""
    roles = [role for role in _NEXT[place] if (role, letter) in _EVERYDAY] or [_last_resort(place, letter)]
    shelf = roles[1 if len(roles) > 1 and random.random() < _PASS_OVER_A_ROLE else 0], letter
    reaches = shelf in _LESS_COMMON and random.random() < vocabulary
    return random.choice((_LESS_COMMON if reaches else _EVERYDAY)[shelf])


def _last_resort(place: str, letter: Card) -> str:
    if place == "rounded off" and ("adverb", letter) in _EVERYDAY:
        return "adverb"
    return "creature" if ": the" in place else "creatures"
