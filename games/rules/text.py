"""The shapes that typed words and names may have."""

import re
import unicodedata

from anyascii import anyascii

from games.rules.refusals import Refusal

LONGEST_WORD = 40
LONGEST_NAME = 60
MOST_WORDS_IN_A_NAME = 6

_LETTER = "A-Za-zÀ-ÖØ-öø-ƿǄ-ɏḀ-ỿ"
_PART = f"[{_LETTER}]+(?:'[{_LETTER}]+)*"
_WORD = re.compile(f"{_PART}(?:-{_PART})?")
_NAME = re.compile(f"(?=.*[{_LETTER}])[{_LETTER}0-9 .,'&!$/+()\"-]+")
_PUNCTUATION = str.maketrans("’‘ʼʻ`´“”–", "''''''\"\"-")


def tidy(text: str) -> str:
    """The text with one kind of apostrophe, quotation mark and hyphen, single spaces and composed accents."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_PUNCTUATION).split())


def printable(text: str) -> str:
    """Text of any shape, made fit to store and show."""
    return "".join(filter(str.isprintable, tidy(text)))


def plain(text: str) -> str:
    """The text in lower case, without accents."""
    return (text if text.isascii() else anyascii(text)).lower()


def words_of(name: str) -> list[str]:
    """The name's plain words, however they are punctuated."""
    return re.findall("[a-z0-9]+", plain(name).replace("'", ""))


def as_word(typed: str) -> str:
    word = tidy(typed)
    if len(word) > LONGEST_WORD and sum(map(str.isalpha, word)) > LONGEST_WORD:
        raise Refusal("too_long")
    if not _WORD.fullmatch(word):
        raise Refusal("one_word" if " " in word else "letters_only")
    return word


def as_name(typed: str) -> str:
    name = tidy(typed)
    if len(name) > LONGEST_NAME or name.count(" ") >= MOST_WORDS_IN_A_NAME:
        raise Refusal("too_long")
    if not _NAME.fullmatch(name):
        raise Refusal("letters_only")
    return name
