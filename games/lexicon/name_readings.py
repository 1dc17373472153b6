"""The ways to read a typed name, from the words as they stand to the least that still names someone."""

import re

from games.lexicon.letters import squash
from games.lexicon.name_parts import NUMERAL, SUFFIXES, TITLES, first_and_last, without_titles, words_in
from games.lexicon.names import common_first_names

_NOTE = re.compile(r'\(.*?(?:\)|$)|".*?"')  # "Prince (musician)", 'Dwayne "The Rock" Johnson'
_NUMBERS = """
    i one first, ii two second, iii three third, iv four fourth forth, v five fifth, vi six sixth, vii seven seventh,
    viii eight eighth eigth, ix nine ninth, x ten tenth, xi eleven eleventh, xii twelve twelfth,
    xiii thirteen thirteenth, xiv fourteen fourteenth, xv fifteen fifteenth, xvi sixteen sixteenth
"""
_RANKS = TITLES | SUFFIXES | {"earl", "marquess", "marquis"}  # before a name, these three may be a first name
_SHORT_TITLES = {"mister": "Mr", "missus": "Mrs", "doctor": "Dr"}
_NUMERALS = {
    way: ways[0].upper()
    for number, ways in enumerate(map(str.split, _NUMBERS.split(",")), start=1)
    for way in (*ways, *(f"{number}{ending}" for ending in ("", "st", "nd", "rd", "th")))
}


def readings(text: str) -> list[list[str]]:
    """Those that may also be misspelled: with less and less of what gains no letters."""
    typed = words_in(_NOTE.sub(" ", text)) or words_in(text)
    words = _shortened(typed)
    bare = without_titles(words)
    one_title = words[max(words.index(bare[0]) - 1, 0) :]  # "The Dr. Seuss"
    return _distinct([words, typed, one_title, bare, first_and_last(bare)])


def exact_readings(text: str) -> list[list[str]]:
    """Also those that guess so much that the spelling must be right."""
    whole, *shorter = readings(text)
    guesses = [*_without_rank(_NOTE.sub(" ", text)), *_without_place(whole), *_turned(without_titles(whole), text)]
    return _distinct([words_in(text), words_in(text.replace("&", " and ")), whole, *shorter, *guesses])


def last_readings(text: str) -> list[list[str]]:
    """A name with words about it: "Simba the Lion", "Woody in Toy Story", "Disney's Aladdin", "Batman/Bruce Wayne".

    These come after the misspellings, or "Sonic the Hedghog" would be worth only the letters of "Sonic".
    """
    words = words_in(text)
    starts = [words[:at] for at in range(len(words) - 2, 0, -1) if squash(words[at]) in ("the", "in")]
    starts += [words[: at + 1] for at in range(1, len(words) - 1) if NUMERAL.fullmatch(words[at].lower())]
    ends = [words[at + 1 :] for at, word in enumerate(words) if word.lower().endswith("'s")]
    halves = [words_in(half) for half in text.split("/")] if "/" in text else []
    return _distinct([*starts, *map(without_titles, starts), *ends, *halves])


def _shortened(words: list[str]) -> list[str]:
    """As lists write it: "Henry the Eighth" and "Henry 8th" are "Henry VIII", and "Mister" is "Mr"."""
    result = [_SHORT_TITLES.get(squash(word), word) for word in words[:1]]
    for word in words[1:]:
        numeral = _NUMERALS.get(squash(word))
        if numeral and len(result) > 1 and squash(result[-1]) == "the":
            result.pop()
        result.append(numeral or word)
    return result


def _without_rank(text: str) -> list[list[str]]:
    """Without a rank: "Diana, Princess of Wales" is "Princess Diana"."""
    name, _, rank = map(words_in, text.partition(","))
    titles = [word for word in rank if squash(word) in _RANKS]
    if not (name and titles):
        return []
    return [name, [titles[0], *name], without_titles(name), rank, rank[rank.index(titles[0]) :]]


def _without_place(words: list[str]) -> list[list[str]]:
    """Without the end of "Henry VIII of England", "Elsa from Frozen" or "Ashoka the Great"."""
    plain = [squash(word) for word in words]
    cuts = [at for at in range(1, len(words)) if plain[at] in ("of", "from") or plain[at:] == ["the", "great"]]
    return [reading for cut in cuts for reading in (words[:cut], without_titles(words[:cut]))]


def _turned(words: list[str], text: str) -> list[list[str]]:
    """The family name at the other end: "Ohtani Shohei", "Curie, Marie". "Ryan Paul" is someone else."""
    if not 2 <= len(words) <= 3 or ("," not in text and squash(words[0]) in common_first_names()):
        return []
    return [words[1:] + words[:1], words[-1:] + words[:-1]]


def _distinct(steps: list[list[str]]) -> list[list[str]]:
    return [step for index, step in enumerate(steps) if step and step not in steps[:index]]
