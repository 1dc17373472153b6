"""What the rules ask the lexicon about typed text, and what it answers."""

from typing import Literal

from msgspec import Struct


class WordQuestion(Struct, frozen=True):
    """May this word, already known to start with its card's letter, follow the story so far?"""

    text: str
    before: tuple[str, ...] = ()
    ideas: tuple[str, ...] = ()  # those that its author has been offered for the card


class WordVerdict(Struct, frozen=True):
    kind: Literal["known", "unknown", "impossible", "unsuitable", "classmate"]
    offers: tuple[str, ...] = ()  # up to three, best first, each with the typed word's first letter
    likelier: str = ""  # the likeliest word of all, when it starts with another letter
    target: str = ""  # the teacher's target word of which this is a form or, if unknown, most likely a misspelling
    is_idea: bool = False  # the same, of one of the question's ideas


class IdeaQuestion(Struct, frozen=True):
    """Which words might a child of this level play on this card, after the story so far?"""

    card: str
    age: int
    besides: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    seed: int = 0


class IdeaVerdict(Struct, frozen=True):
    words: tuple[str, ...]
    meanings: tuple[str, ...]


class RecallQuestion(Struct, frozen=True):
    """Does this answer show that the player remembered the word?"""

    answer: str
    word: str


class RecallVerdict(Struct, frozen=True):
    right: bool


class NameQuestion(Struct, frozen=True):
    """Who is this, and which letters does the name count for?"""

    text: str


class NameVerdict(Struct, frozen=True):
    kind: Literal["listed", "unlisted", "first_name", "unsuitable", "classmate"]
    form: str = ""  # the letters that count: rightly spelled, without titles or extra middle names
    celebrity: str = ""  # the same for every form of one listed person; an unlisted name's own form
    initials: bool = False


class DisguiseQuestion(Struct, frozen=True):
    """Does this text, which has not the shape of a word or name, hide an unsuitable one?"""

    text: str


class DisguiseVerdict(Struct, frozen=True):
    unsuitable: bool


Question = WordQuestion | IdeaQuestion | RecallQuestion | NameQuestion | DisguiseQuestion
Verdict = WordVerdict | IdeaVerdict | RecallVerdict | NameVerdict | DisguiseVerdict
