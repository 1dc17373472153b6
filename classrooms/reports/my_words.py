"""What a child sees of their own play: stories, collected words and words to practice. It compares nobody."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from string import ascii_uppercase
from typing import NamedTuple

from classrooms.hosting.house import house_words
from classrooms.models import Seat, StoryWord, Student
from classrooms.reports.finished import Deal, finished_at
from classrooms.reports.flags import deals_with_harm, flagged_hands
from classrooms.reports.history import read_attendance
from classrooms.reports.stories import Story, holds_blocked, read_stories
from games.lexicon.dictionary import dictionary
from games.rules.text import plain

MOST_NEWEST = 10
MOST_TO_PRACTICE = 8


class _Try(NamedTuple):
    table: int
    deal: int
    seq: int
    session: int
    status: str
    how: str
    kind: str
    lemma: str
    band: str
    prompted: str
    meant: str
    confirmed_miss: bool


class Treasure(NamedTuple):
    word: str
    band: str
    is_idea: bool  # so far played only when the screen had offered it


class OwnStory(NamedTuple):
    day: date
    sentences: Story


@dataclass(frozen=True, slots=True)
class Collected:
    words: list[Treasure]  # newest first

    @property
    def by_letter(self) -> dict[str, list[Treasure]]:
        drawers: dict[str, list[Treasure]] = {letter: [] for letter in ascii_uppercase}
        for treasure in sorted(self.words):
            drawers[plain(treasure.word)[0].upper()].append(treasure)
        return drawers

    @property
    def letters(self) -> int:
        return len({plain(treasure.word)[0] for treasure in self.words})

    @property
    def gems(self) -> list[Treasure]:
        return [treasure for treasure in self.words if treasure.band != "everyday" and not treasure.is_idea]

    @property
    def newest(self) -> list[Treasure]:
        return self.words[:MOST_NEWEST]


class MyWords:
    """Only hands that are over are read, so nothing here can help in recall. A hand in any doubt is left out whole."""

    def __init__(self, student: Student) -> None:
        classroom = student.classroom
        self._house = house_words(classroom, classroom.students.enrolled())
        self._days = {session.id: session.day for session in read_attendance(classroom, student.pk).of(student.pk)}
        statuses = StoryWord.Status.PLAYED, StoryWord.Status.NOT_PLAYED  # the teacher can confirm a miss of the last
        rows = StoryWord.objects.filter(seat__student=student, status__in=statuses).values_list(*_Try._fields)
        shown = _deals_to_show(student)
        tries = [each for each in map(_Try._make, rows) if each.session in self._days and each[:2] in shown]
        self._tries = sorted(tries, key=lambda each: (self._days[each.session], each.table, each.seq))
        self._played = [each for each in self._tries if each.status == StoryWord.Status.PLAYED]
        self._hands = {(each.table, each.deal): self._days[each.session] for each in reversed(self._played)}

    @property
    def hands(self) -> list[Deal]:
        """Those in whose story the child has a word, newest first."""
        return list(self._hands)

    def stories(self, hands: Collection[Deal]) -> list[OwnStory]:
        """Without their authors' names. One that holds a word which has since been blocked is left out."""
        told = read_stories({}, table__in={table for table, _ in hands}, deal__in={deal for _, deal in hands})
        texts = {hand: " ".join(word.text for each in story for word in each.words) for hand, story in told.items()}
        fit = (hand for hand in hands if hand in told and not holds_blocked(texts[hand], self._house))
        return [OwnStory(self._hands[hand], told[hand]) for hand in fit]

    def collected(self) -> Collected:
        """A word is collected once, in whatever form, on the day when it is first played."""
        bands: dict[str, str] = {}
        for each in self._played:
            if each.kind == StoryWord.Kind.CONTENT and each.lemma:
                bands.setdefault(each.lemma, each.band)
        own = {each.lemma for each in self._played if not each.prompted}
        lemmas = [lemma for lemma in reversed(bands) if not holds_blocked(lemma, self._house)]
        return Collected([Treasure(dictionary().written(lemma), bands[lemma], lemma not in own) for lemma in lemmas])

    def to_practice(self) -> list[str]:
        """Rightly spelled, the latest miss first. A word leaves once the child spells it unaided in a game."""
        missed: dict[str, None] = {}
        for each in self._tries:
            word = plain(each.meant)
            if each.confirmed_miss and (each.kind != StoryWord.Kind.NAME or each.prompted):
                missed.pop(word, None)
                missed[word] = None
            elif each.how == StoryWord.How.TYPED and not each.prompted:
                missed.pop(word, None)
        words = [word for word in reversed(missed) if word and not holds_blocked(word, self._house)]
        return [dictionary().written(word) for word in words[:MOST_TO_PRACTICE]]


def _deals_to_show(student: Student) -> set[Deal]:
    """A take-back reopens its deal's records, so the deal is gone from here without waiting for Celery."""
    tables = Seat.objects.filter(student=student).values("table")
    return finished_at(tables) - flagged_hands(tables) - deals_with_harm(tables)
