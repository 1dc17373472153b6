"""The ways of writing a word so that a list will miss it, and how to tell them from honest slips."""

import re
import unicodedata
from collections.abc import Iterator
from string import ascii_lowercase

from games.lexicon.dictionary import dictionary

VOWELS = "aeiouy"
MASK = "*"

_COMMON = 3.0  # Zipf
_LOOK_ALIKES = str.maketrans("авсеһніјкморѕтухαβεικνορτυχßøłı", "abcehhijkmopstyxabeikvoptuxbol1")
_SYMBOLS_AS_LETTERS = str.maketrans("0123456789@$!|+(<¢€£§¡", "oizeasgtbgasiitcccelsi")
_DRAWN_LETTERS = {"|3": "b", "13": "b", "()": "o", "|<": "k", "/\\": "a", "\\/": "v", "|_|": "u", "1": "l", "8": "ate"}
_SYMBOL = re.compile(r"[^a-z' -]")
_AROUND = re.compile(r"^[^a-z]+|[^a-z]+$")
_PUNCTUATION_AROUND = "!?.,;:\"'()[]<>~_-"
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("(?<=[^aeiou])v(?=[^aeiou])", "u"),
        ("c(?=[eiy])(?<!cc)", "s"),
        ("c(?!h)|q", "k"),
        ("x", "ks"),
        ("z", "s"),
        ("(?<=.)y|ie$|ey$|ee$", "i"),
        ("(?<=...)(?:ah|uh|er|ur)(?=s?$)", "a"),
        ("(?<=...)ing(?=s?$)", "in"),
        (r"([^aeiou])\1+", r"\1"),
    )
]


def latin(text: str) -> str:
    """Lower case without accents. Letters of other scripts count only as look-alikes among Latin ones."""
    if text.isascii():
        return text.lower()
    letters = "".join(c for c in unicodedata.normalize("NFKD", text).lower() if unicodedata.category(c) != "Mn")
    return letters.translate(_LOOK_ALIKES) if re.search("[a-z]", letters) else letters


def readings(text: str) -> set[str]:
    """What a piece of text with digits or symbols could stand for. A symbol may also be left as a `MASK`."""
    if not _SYMBOL.search(text):
        return {text}
    found = {_AROUND.sub("", text)} if not _SYMBOL.search(_AROUND.sub("", text)) else set()
    if text.strip(_PUNCTUATION_AROUND).isdigit():
        return found
    for form in {text, text.strip(_PUNCTUATION_AROUND), text.rstrip("0123456789")}:
        drawn = (form.replace(shape, letter) for shape, letter in _DRAWN_LETTERS.items())
        for spelled in {each.translate(_SYMBOLS_AS_LETTERS) for each in (form, *drawn)}:
            found |= {_SYMBOL.sub("-", spelled), _SYMBOL.sub("", spelled)}
        found |= {_SYMBOL.sub("-", form), re.sub(r"[#%]|(?<=[a-z])[?_^&](?=[a-z])", MASK, form)}
    return found


def by_sound(letters: str) -> str:
    """One spelling for all that sound alike: "phukkah" and "fucker" are both "fuka"."""
    for spelling, sound in _SOUNDS:
        letters = spelling.sub(sound, letters)
    return letters


def consonants(letters: str) -> str:
    return letters[:1] + re.sub("[aeiou]", "", letters[1:])


def less_one_vowel(word: str) -> Iterator[str]:
    return (word[:cut] + word[cut + 1 :] for cut in range(1, len(word)) if word[cut] in VOWELS)


def common_words_near(letters: str) -> Iterator[str]:
    """The common words that one childish slip, after the first letter, would turn into these letters."""
    words = dictionary()
    return (word for word in _unslipped(letters) if word in words.ordinary and words.zipf(word) >= _COMMON)


def _unslipped(letters: str) -> Iterator[str]:
    for cut in range(1, len(letters) + 1):
        start, here, rest = letters[:cut], letters[cut : cut + 1], letters[cut + 1 :]
        yield from (start + missed + here + rest for missed in ascii_lowercase)
        yield start + rest[:1] + here + rest[1:]
        if here in VOWELS or here == start[-1]:
            yield start + rest
        for alike in (VOWELS, "cksz"):
            if here and here in alike:
                yield from (start + other + rest for other in alike)
