"""Which entries of a class list are students whom the classroom already has."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from classrooms.models import Student
from classrooms.roster.names import Name, without_notes
from classrooms.roster.reading.entries import Entry, id_key
from games.rules.text import words_of

_LATIN = re.compile(r"[ -\u036f\u1e00-\u1eff]*")


def name_of(student: Student) -> Name:
    return Name(student.first_name, student.last_name)


def folded(name: Name | str) -> str:
    """The name without its case, accents, punctuation and notes. Other alphabets are not made Latin."""
    text = without_notes(str(name))
    return "".join(words_of(text)) if _LATIN.fullmatch(text) else text.casefold()


def same_id(entry: Entry, student: Student) -> bool:
    return bool(entry.school_id) and id_key(entry.school_id) == id_key(student.school_id)


def same_email(entry: Entry, student: Student) -> bool:
    return bool(entry.email) and entry.email == student.school_email


def share_a_half(one: Name, other: Name) -> bool:
    return any(ours and folded(ours) == folded(theirs) for ours, theirs in zip(one, other, strict=True))


class Matcher:
    """Pairs entries with students, each at most once, on the strongest evidence first."""

    def __init__(self, entries: Sequence[Entry], students: Iterable[Student]) -> None:
        self._entries = entries
        self._names = {place: entry.name for place, entry in enumerate(entries) if entry.name and not entry.skip}
        self._free = sorted(students, key=lambda student: (student.archived_at is not None, student.pk))
        self._pairs: dict[int, Student] = {}

    def pairs(self) -> dict[int, Student]:
        """By the entry's place in the list."""
        listed = set(map(folded, self._names.values()))
        self._by_id(lambda name, known: folded(name) == folded(known))
        self._by_email()
        self._by_id(lambda name, known: share_a_half(name, known) and folded(known) not in listed)
        for key in (str, lambda name: str(name).casefold(), folded):
            self._by_name(key)
        self._by_id(lambda one, other: True)  # last, because two systems may give one number to different children
        self._by_part_of_name()
        # A skipped row is matched too, so that taking it after all adds no duplicate.
        self._names = {place: entry.name for place, entry in enumerate(self._entries) if entry.name and entry.skip}
        self._by_email()
        self._by_id(share_a_half)
        self._by_name(folded)
        return self._pairs

    def _by_id(self, agree: Callable[[Name, Name], bool]) -> None:
        holders = {id_key(student.school_id): student for student in reversed(self._free) if student.school_id}
        for place, name in list(self._names.items()):
            student = holders.get(id_key(self._entries[place].school_id))
            if student and student in self._free and agree(name, name_of(student)):
                self._pair(place, student)

    def _by_email(self) -> None:
        holders = {student.school_email: student for student in reversed(self._free) if student.school_email}
        for place in list(self._names):
            if student := holders.pop(self._entries[place].email, None):
                self._pair(place, student)

    def _by_name(self, key: Callable[[Name], Hashable]) -> None:
        namesakes: dict[Hashable, list[Student]] = {}
        for student in self._free:
            namesakes.setdefault(key(name_of(student)), []).append(student)
        for place, name in list(self._names.items()):
            if waiting := namesakes.get(key(name)):
                self._pair(place, waiting.pop(0))

    def _by_part_of_name(self) -> None:
        """Maya, Maya R. and Maya Jane Rivera are Maya Rivera, if nobody else could be meant."""
        ours = [(student, _words(name_of(student))) for student in self._free if student.archived_at is None]
        theirs = {place: _words(name) for place, name in self._names.items()}
        near = [
            (place, student)
            for place, words in theirs.items()
            for student, known in ours
            if words[:1] == known[:1] and (_is_part(words, known) or _is_part(known, words))
        ]
        claims = Counter(side for pair in near for side in pair)
        for place, student in near:
            if claims[place] == claims[student] == 1:
                self._pair(place, student)

    def _pair(self, place: int, student: Student) -> None:
        self._pairs[place] = student
        self._free.remove(student)
        del self._names[place]


def _words(name: Name) -> list[str]:
    return [word for word in map(folded, without_notes(str(name)).replace("-", " ").split()) if word]


def _is_part(short: list[str], full: list[str]) -> bool:
    rest = iter(full)
    return bool(short) and all(any(word in (other, other[0]) for other in rest) for word in short)
