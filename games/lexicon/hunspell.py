"""Spells out every form in spylls' en_US dictionary, because a set answers far faster than its look-up."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from games.lexicon.datafiles import packaged

_POSSESSIVE_FLAG = "M"  # any word may take 's, so these forms need no room


class _Suffix(NamedTuple):
    strip: str
    add: str
    after: re.Pattern[str]
    takes_prefixes: bool


def every_form() -> Iterator[str]:
    prefixes, suffixes = _affixes()
    for line in _lines("dic")[1:]:
        stem, _, flags = line.partition("/")
        forms = [stem]
        for flag in flags:
            for strip, add, after, takes_prefixes in suffixes.get(flag, ()):
                if after.search(stem[-2:]):
                    if takes_prefixes:
                        forms.append(stem.removesuffix(strip) + add)
                    else:
                        yield stem.removesuffix(strip) + add
        yield from forms
        for flag in flags:
            if flag in prefixes:
                yield from (prefixes[flag] + form for form in forms)


def _affixes() -> tuple[dict[str, str], dict[str, list[_Suffix]]]:
    prefixes: dict[str, str] = {}
    suffixes: dict[str, list[_Suffix]] = defaultdict(list)
    combines = False
    for line in _lines("aff"):
        match line.split():
            case ["PFX", flag, _, add, _]:
                prefixes[flag] = add
            case ["SFX", _, cross_product, _]:
                combines = cross_product == "Y"
            case ["SFX", flag, strip, add, after] if flag != _POSSESSIVE_FLAG:
                suffixes[flag].append(_Suffix(strip.strip("0"), add, re.compile(after + "$"), combines))
    return prefixes, suffixes


def _lines(kind: str) -> list[str]:
    return packaged("spylls", f"hunspell/data/en/en_US.{kind}").read_text(encoding="utf-8").splitlines()
