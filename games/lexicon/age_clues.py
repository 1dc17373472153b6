"""What a lemma's frequency, shape and parts say about when it is learned. bench.lexicon.fit_levels weighs the clues."""

import re
from collections.abc import Mapping

from games.lexicon.dictionary import dictionary

_SYLLABLE = re.compile(r"[aeiouy]+(?!$)|[aiouy]$|le$")
_HOMELY = re.compile(r"[kw]|oo|ee|sh|gh|([bdgpz])\1")  # spellings that Latin and Greek words seldom have
_LEARNED = re.compile(r"ph|[^aeiou]y[^aeiou]|ct|x|qu|[aeiou]v|i[aou]")
_PREFIX = re.compile(r"un|re|dis|non|mis|over|under|out|pre|inter|sub|anti|super|i[nm]|de|co[nm]|ex|pro")
_SUFFIX = re.compile(
    r"(?<=...)(ically|ly|ness|less|ful|ish|able|ible|ment|ation|ion|ity|ism|ist|ize|ify|ate|ive|ous|ical|ic|al|"
    r"[ae]nce|[ae]ncy|[ae]nt|[ao]ry|ship|hood|like|ing|ed|er|or|en|ie|le|um|us|is|a|y)$"
)
_SHORTEST_PART = 3
_MIDDLE_AGE = 12
_SEARCHED_ZIPF = 2.3  # commoner words were searched more closely, so above this frequency has a weight of its own
_OTHERWISE_IF_UNLISTED = ("base", "letters", "syllables", "stem", "stem age", "parts", "parts age")


def clues(lemma: str, ages: Mapping[str, int], *, unlisted: bool) -> dict[str, float]:
    """The lemma's own label is never a clue. `unlisted` says that the search for early words passed it over."""
    zipf_of = dictionary().zipf
    plural, doing = zipf_of(lemma + "s"), zipf_of(lemma.removesuffix("e") + "ing")
    zipf = max(zipf_of(lemma), plural, doing)
    found = {"base": 1, "plural": max(plural - zipf + 1.5, 0), "verb": max(doing - zipf + 1.5, 0)}
    found |= _shape(lemma) | _parts(lemma, ages)
    if not unlisted:
        # A rare word was listed because it is early, so below 3 a listed word's frequency would mislead.
        return found | {"zipf over 3": max(zipf - 3, 0), "zipf over 4.5": max(zipf - 4.5, 0)}
    found |= {f"unlisted {clue}": found[clue] for clue in _OTHERWISE_IF_UNLISTED if clue in found}
    return found | {"unlisted zipf": min(zipf, _SEARCHED_ZIPF), "unlisted common": max(zipf - _SEARCHED_ZIPF, 0)}


def _shape(lemma: str) -> dict[str, float]:
    return {
        "letters": min(len(lemma), 12),
        "syllables": min(len(_SYLLABLE.findall(lemma)), 4),
        "homely": bool(_HOMELY.search(lemma)),
        "learned": bool(_LEARNED.search(lemma)),
    }


def _parts(lemma: str, ages: Mapping[str, int]) -> dict[str, float]:
    found: dict[str, float] = {}
    stems = []
    if prefix := _PREFIX.match(lemma):
        found[f"{prefix[0]}-"] = 1
        stems.append(lemma[prefix.end() :])
    if suffix := _SUFFIX.search(lemma):
        found[f"-{suffix[0]}"] = 1
        stem = lemma[: suffix.start()]
        stems += [stem, stem + "e", stem[:-1] + "y" if stem[-1] == "i" else stem.removesuffix(stem[-2])]
        stems += [stem + "ate", stem + "ic", stem + "y"] if len(stem) > 4 else []
    if known := [ages[stem] for stem in stems if stem in ages and stem != lemma and len(stem) >= _SHORTEST_PART]:
        return found | {"stem": 1, "stem age": min(known) - _MIDDLE_AGE}
    cuts = range(_SHORTEST_PART, len(lemma) - _SHORTEST_PART + 1)
    if known := [max(ages[lemma[:at]], ages[lemma[at:]]) for at in cuts if lemma[:at] in ages and lemma[at:] in ages]:
        return found | {"parts": 1, "parts age": min(known) - _MIDDLE_AGE}
    return found
