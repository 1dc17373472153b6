"""Stories, word by word, with their authors."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from classrooms.models import StorySentence, StoryWord
from classrooms.models.corrections import note_of
from games.lexicon.house import HouseWords
from games.rules.entry import ERASED
from games.rules.text import words_of


class Word(NamedTuple):
    key: str
    text: str
    student: int | None
    author: str
    corrected: str = ""  # in words


@dataclass(slots=True)
class Sentence:
    finished: bool
    words: list[Word] = field(default_factory=list)


Story = list[Sentence]


def record_key(table_id: int, seq: int) -> str:
    return f"{table_id}:{seq}"


def author_of(names: Mapping[int, str], student: int | None, computer: str) -> str:
    """From a seat's `student` and `computer`. Empty for a student who is not among the names."""
    return f"{computer} (computer)" if computer else names.get(student or 0, "")


def name_in_full(typed: str, spelled_out: str) -> str:
    """A celebrity's, with what its initials stand for."""
    return f"{typed} ({spelled_out})" if spelled_out else typed


def holds_blocked(text: str, house: HouseWords) -> bool:
    """It passed the filter when it was played, but the teacher's own list may have grown."""
    return house.blocked is not None and house.blocks_any(" ".join(words_of(text)))


def read_stories(names: Mapping[int, str], **where: Any) -> dict[tuple[int, int], Story]:
    """By table and deal, oldest first."""
    sentences = StorySentence.objects.filter(**where).values_list("table", "deal", "number", "finished")
    finished = {(table, deal, number) for table, deal, number, is_finished in sentences if is_finished}
    words = StoryWord.objects.filter(**where, sentence__isnull=False).order_by("table_id", "seq")
    stories: dict[tuple[int, int], Story] = {}
    for table, deal, number, seq, text, student, computer, ruling, meant in words.values_list(
        "table", "deal", "sentence", "seq", "final", "seat__student", "seat__computer", "corrected", "meant"
    ):
        story = stories.setdefault((table, deal), [])
        if number and number > len(story):
            story.append(Sentence((table, deal, number) in finished))
        shown = with_capital(text or ERASED, opens_sentence=not story[-1].words)
        author = author_of(names, student, computer)
        story[-1].words.append(Word(record_key(table, seq), shown, student, author, note_of(ruling, meant)))
    return stories


def with_capital(word: str, opens_sentence: bool) -> str:
    """Children need not type capitals, since the table adds them."""
    return word[0].upper() + word[1:] if opens_sentence or word.partition("'")[0] == "i" else word
