"""How a word is said, from the CMU Pronouncing Dictionary. Each sound is one character, and never a small letter."""

from functools import cache
from string import ascii_uppercase, digits

from games.lexicon.datafiles import packaged
from games.lexicon.dictionary import american, dictionary
from games.lexicon.sounds import said_as, sound_of

# The dictionary's names for its sounds, under what `sound_of` writes for them.
_ROUGH_SOUNDS = {
    **{letter: [letter.upper()] for letter in "bdfgklmprtvw"},
    "a": ["AE", "EY"],
    "e": ["EH", "IY", "ER"],
    "i": ["IH", "AY"],
    "o": ["AA", "AO", "AW", "OW", "OY"],
    "u": ["AH", "UH", "UW"],
    "h": ["HH"],
    "j": ["JH"],
    "n": ["N", "NG"],
    "s": ["S", "Z"],
    "y": ["Y"],
    "C": ["CH"],
    "S": ["SH", "ZH"],
    "T": ["TH", "DH"],
}
_NAMES = sorted(name for names in _ROUGH_SOUNDS.values() for name in names)
_SYMBOL_OF = dict(zip(_NAMES, ascii_uppercase + digits + "%&@", strict=True))
_FROM_ROUGH = str.maketrans({rough: _SYMBOL_OF[names[0]] for rough, names in _ROUGH_SOUNDS.items()})
ROUGH_SOUND_OF = {_SYMBOL_OF[name]: rough for rough, names in _ROUGH_SOUNDS.items() for name in names}


def pronunciation_of(word: str) -> str:
    """A word that is not listed goes by its letters."""
    if names := listed_pronunciations().get(word) or listed_pronunciations().get(american(word)):
        return "".join([_SYMBOL_OF[name] for name in names.split()])
    return sound_of(said_as(word)).translate(_FROM_ROUGH)


@cache
def listed_pronunciations() -> dict[str, str]:
    lines = packaged("pocketsphinx", "model/en-us/cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()
    known = dictionary().spellings
    return {word: names for word, _, names in (line.partition(" ") for line in lines) if word in known}
