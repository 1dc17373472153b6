"""What the games would make of one line of text, as `toutilix judge` prints it."""

from typing import TypedDict

from games.lexicon import judge
from games.lexicon.house import NO_HOUSE_WORDS
from games.lexicon.levels import level
from games.lexicon.unsuitable import is_unsuitable
from games.rules.refusals import Refusal
from games.rules.text import as_name, as_word
from games.rules.verdicts import NameQuestion, NameVerdict, WordQuestion, WordVerdict


class WordEntry(TypedDict):
    text: str
    known: bool
    suggestions: list[str]
    level: float | None
    blocked: bool


class NameEntry(TypedDict):
    text: str
    match: str | None
    blocked: bool


def word_entry(text: str) -> WordEntry:
    try:
        word = as_word(text)
    except Refusal:
        return WordEntry(text=text, known=False, suggestions=[], level=None, blocked=is_unsuitable(text))
    verdict = judge.in_full(WordQuestion(word), NO_HOUSE_WORDS)
    assert isinstance(verdict, WordVerdict)
    return WordEntry(
        text=text,
        known=verdict.kind == "known",
        suggestions=list(verdict.offers),
        level=level(word),
        blocked=verdict.kind == "unsuitable",
    )


def name_entry(text: str) -> NameEntry:
    try:
        name = as_name(text)
    except Refusal:
        return NameEntry(text=text, match=None, blocked=is_unsuitable(text))
    verdict = judge.in_full(NameQuestion(name), NO_HOUSE_WORDS)
    assert isinstance(verdict, NameVerdict)
    match = verdict.celebrity if verdict.kind == "listed" else None
    return NameEntry(text=text, match=match, blocked=verdict.kind == "unsuitable")
