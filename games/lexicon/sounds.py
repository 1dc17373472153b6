"""How a spelling sounds, roughly enough that a child's attempt and the word come out alike."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from games.lexicon.datafiles import phrases_of

# Applied in order. Capitals stand for sounds with no letter of their own: C for ch, S for sh, T for th.
_RULES = [
    (re.compile(spelling, re.MULTILINE), sound)
    for spelling, sound in (
        (r"['-]", ""),
        (r"^(?:[kgp](?=n)|p(?=s)|w(?=r))", ""),
        (r"^x", "z"),
        (r"wh", "w"),
        (r"ph", "f"),
        (r"igh", "i"),
        (r"[ao]ught", "ot"),
        (r"ugh$", "f"),
        (r"mb$", "m"),
        (r"ign$", "in"),
        (r"[tsc]i(?=[ao][nlu]|en)|sh", "S"),
        (r"sch", "sk"),
        (r"ch(?=r)", "k"),
        (r"t?ch|t(?=ure)", "C"),
        (r"th", "T"),
        (r"c(?=[eiy]|ae)|z", "s"),
        (r"qu", "kw"),
        (r"[cq]", "k"),
        (r"x", "ks"),
        (r"dg|(?<=[a-z])g(?=[eiy])", "j"),
        (r"(?<=[a-z])h", ""),
        (r"(?<=[^aeiou\n])le$", "el"),
        (r"(?<=[a-zCST][^aeioutd\n])e(?=[ds]?$)|(?<=[a-zCST][td])e$", ""),
        (r"e[ae]|ie|ae|(?<=[a-zCST]{2})e?[iy]$(?<![ao][iy])", "e"),
        (r"a[iy]", "a"),
        (r"oa", "o"),
        (r"ow", "ou"),
        (r"oo|ew|ue", "u"),
        (r"(?<=[a-zCST])y", "i"),
        (r"[iu]r", "er"),
        (r"(.)(?=\1)", ""),
    )
]


def sound_of(text: str) -> str:
    for spelling, sound in _RULES:
        text = spelling.sub(sound, text)
    return text


def sounds_of(words: Sequence[str]) -> list[str]:
    """The sound of each word, in one pass over them all, which is several times faster."""
    return sound_of("\n".join(words)).split("\n") if words else []


def said_as(word: str) -> str:
    """A known word, respelled as it is said if its letters mislead: "sed" for "said"."""
    return _respellings().get(word, word)


@cache
def _respellings() -> dict[str, str]:
    pairs = [phrase.split() for phrase in phrases_of("said_as")]
    forms = {word + ending: said + ending for word, said in pairs for ending in ("s", "d", "ed", "ing", "ly")}
    return {word: said for word, said in forms.items() if len(word) > 5} | dict(pairs)


@cache
def homophones() -> Mapping[str, frozenset[str]]:
    """For a word, the words that are said the same way."""
    alike: dict[str, frozenset[str]] = {}
    for group in map(str.split, phrases_of("homophones")):
        for word in group:
            alike[word] = alike.get(word, frozenset()).union(group)
    return alike
