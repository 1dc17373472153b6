"""Spells out every form in spylls' en_US dictionary, because a set answers far faster than its look-up."""

from collections.abc import Iterator
from typing import Any

from spylls.hunspell import Dictionary

_POSSESSIVE_FLAG = "M"  # any word may take 's, so these forms need no room


def every_form() -> Iterator[str]:
    source = Dictionary.from_files("en_US")
    for entry in source.dic.words:
        yield entry.stem
        if flags := entry.flags - {_POSSESSIVE_FLAG}:
            yield from _affixed(entry.stem, flags, source.aff)


def _affixed(stem: str, flags: set[str], affixes: Any) -> Iterator[str]:
    prefixes = [rule.add for flag in flags for rule in affixes.PFX.get(flag, ())]
    suffixes = [rule for flag in flags for rule in affixes.SFX.get(flag, ()) if rule.cond_regexp.search(stem)]
    yield from (prefix + stem for prefix in prefixes)
    for suffix in suffixes:
        form = stem.removesuffix(suffix.strip) + suffix.add
        yield form
        if suffix.crossproduct:
            yield from (prefix + form for prefix in prefixes)
