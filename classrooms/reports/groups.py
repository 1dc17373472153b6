"""Suggested small groups for the next session, each with words that practice its need."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random

import msgspec

from classrooms.hosting.house import MOST_TARGET_WORDS, house_words
from classrooms.hosting.seating_plan import kept_apart
from classrooms.hosting.sessions import saved_lesson
from classrooms.models import Classroom, SessionTable, Student
from classrooms.reports.class_findings import Child
from classrooms.reports.findings import Finding
from classrooms.reports.flags import flagged_words
from classrooms.reports.grouping import Table, group_by_need
from games.lexicon.dictionary import dictionary
from games.lexicon.house import HouseWords
from games.rules.story.game import STORY
from games.rules.text import plain

MOST_WORDS_A_GROUP = 6


@dataclass(frozen=True, slots=True)
class Group:
    children: list[Child]  # those who share the need have its finding, and come first
    words: list[str]

    @property
    def need(self) -> Finding | None:
        return self.children[0].finding


@dataclass(frozen=True, slots=True)
class Suggestion:
    groups: list[Group]
    table_size: int

    @property
    def shares_a_need(self) -> bool:
        return any(group.need for group in self.groups)

    @property
    def seating(self) -> str:
        return msgspec.json.encode([[child.id for child in group.children] for group in self.groups]).decode()

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(word for group in self.groups for word in group.words))


def suggest_groups(
    classroom: Classroom,
    roster: Sequence[Student],
    needs: Mapping[int, Sequence[Finding]],
    names: Mapping[int, str],
    seed: int,
) -> Suggestion:
    """The seed mixes those who share no need, so that the same seed gives the same tables and the next new ones."""
    size = saved_lesson(classroom).table_size
    mixed = Random(seed).sample(sorted(needs), len(needs))
    kinds = {student: [need.kind for need in needs[student]] for student in mixed}
    tables = group_by_need(kinds, size, kept_apart(classroom))
    most = min(MOST_WORDS_A_GROUP, MOST_TARGET_WORDS // max(1, sum(bool(table.need) for table in tables)))
    house, flagged = house_words(classroom, roster), _flagged(classroom)
    groups = []
    for table in tables:
        children = _children(table, needs, names)
        shared = [child.finding for child in children if child.finding]
        groups.append(Group(children, words_for(shared, house, most, flagged)))
    return Suggestion(groups, size)


def words_for(shared: Sequence[Finding], house: HouseWords, most: int, flagged: Collection[str] = ()) -> list[str]:
    """Each child's own missed words in turn, then examples. Within each, new letters first, so more cards have one."""
    own = [word for turn in zip_longest(*(finding.missed for finding in shared)) for word in turn if word]
    examples = [word for finding in shared[:1] for word in finding.advice.examples]
    chosen: list[str] = []
    for source in (own, examples):
        left = [word for word in _as_listed(source) if word not in chosen]
        while left and len(chosen) < most:
            letters = {word[0].lower() for word in chosen}
            word = min(left, key=lambda word: word[0].lower() in letters)
            left.remove(word)
            if plain(word) not in flagged and not house.refuses(plain(word)):
                chosen.append(word)
    return chosen


def _flagged(classroom: Classroom) -> set[str]:
    """A word that upset a child must not come back on everyone's screen before the teacher has looked at it."""
    tables = SessionTable.objects.filter(session__classroom=classroom, session__game=STORY.slug)
    return {plain(word.meant) for word in flagged_words(tables.values("pk"))}


def _as_listed(words: Iterable[str]) -> list[str]:
    """Children copy what they see, so a word is offered only as the dictionary spells it."""
    spellings = dictionary().spellings
    return list(dict.fromkeys(spellings[key] for key in map(plain, words) if key in spellings))


def _children(table: Table, needs: Mapping[int, Sequence[Finding]], names: Mapping[int, str]) -> list[Child]:
    children = [
        Child(student, names[student], next((need for need in needs[student] if need.kind == table.need), None))
        for student in table.students
    ]
    return sorted(children, key=lambda child: (child.finding is None, child.name.casefold()))
