"""What importing a class list would do, row by row, and what the teacher may decide otherwise."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from classrooms.models import Student
from classrooms.roster.matching import Matcher, folded, name_of, same_email, same_id, share_a_half
from classrooms.roster.names import Name
from classrooms.roster.reading.entries import Entry


class Step(StrEnum):
    ADD = auto()
    RENAME = auto()
    RESTORE = auto()
    MATCH = auto()
    SKIP = auto()


@dataclass(frozen=True)
class Offer:
    """A checkbox, and the step that each of its states takes."""

    label: str
    checked: Step
    unchecked: Step


@dataclass(frozen=True)
class Line:
    place: int
    entry: Entry
    step: Step  # unless the teacher decides otherwise
    why: str
    student: Student | None = None
    offer: Offer | None = None

    @property
    def is_checked(self) -> bool:
        return self.offer is not None and self.step is self.offer.checked

    @property
    def needs_a_look(self) -> bool:
        return self.student is not None and self.offer is not None and self.offer.checked is not Step.ADD

    def decided(self, checked: bool) -> Step:
        if self.offer is None:
            return self.step
        return self.offer.checked if checked else self.offer.unchecked


_ADD = Offer("Add", Step.ADD, Step.SKIP)
_ADD_ANYWAY = Offer("Add anyway", Step.ADD, Step.SKIP)
_ADD_NAMESAKE = Offer("Add as another student", Step.ADD, Step.MATCH)
_RENAME = Offer("Rename", Step.RENAME, Step.MATCH)
_SAME_STUDENT = Offer("Same student", Step.RENAME, Step.ADD)
_RESTORE = Offer("Bring back", Step.RESTORE, Step.SKIP)

Verdict = tuple[Step, str, Offer | None]


def preview(entries: Sequence[Entry], students: Iterable[Student]) -> list[Line]:
    students = list(students)
    pairs = Matcher(entries, students).pairs()
    names = Counter(folded(name_of(student)) for student in students if student.archived_at is None)
    namesakes = names.copy()
    is_whole_list = sum(not entry.skip for entry in entries) > len(names) / 2 and len(entries) > 1
    lines = []
    for place, entry in enumerate(entries):
        student = pairs.get(place)
        name = entry.name
        if name is None or entry.skip:
            step, why, offer = _skipped(entry, student)
            student = None
        elif student:
            step, why, offer = _known(entry, name, student, is_whole_list)
            if entry.email and step is Step.MATCH and namesakes[folded(name_of(student))] > 1:
                entry, why = _among_namesakes(entry, student, why)
        else:
            step, why, offer = Step.ADD, "Another student has this name too" if names[folded(name)] else "", _ADD
            names[folded(name)] += 1
        lines.append(Line(place, entry, step, why, student, offer))
    return lines


def _among_namesakes(entry: Entry, student: Student, why: str) -> tuple[Entry, str]:
    """An address that went to the wrong one would let a child in as the other."""
    if same_id(entry, student) or same_email(entry, student):
        return entry, why
    return replace(entry, email=""), f"{why}. Two students have this name, so type each email on their own page."


def _skipped(entry: Entry, student: Student | None) -> Verdict:
    if student:
        return Step.SKIP, f"{entry.skip}. Nothing changes for {student.full_name}.", None
    return Step.SKIP, entry.skip, _ADD_ANYWAY if entry.name else None


def _known(entry: Entry, name: Name, student: Student, is_whole_list: bool) -> Verdict:
    known = name_of(student)
    if student.archived_at:
        return Step.SKIP, f"{known} is archived, and would come back with all records.", _RESTORE
    same = "Same school ID" if same_id(entry, student) else "Same school email" if same_email(entry, student) else ""
    if folded(name) == folded(known):
        if entry.email and student.school_email not in ("", entry.email):
            why = f"{same or 'Same name'}, but here the school email is {student.school_email}, and it stays"
            return Step.MATCH, why, None if same else _ADD_NAMESAKE
        if same:
            return Step.MATCH, same, None
        if entry.school_id and student.school_id:
            return Step.MATCH, f"Same name, but here the school ID is {student.school_id}", _ADD_NAMESAKE
        return Step.MATCH, "Same name", None if is_whole_list else _ADD_NAMESAKE
    if same:
        if share_a_half(name, known):
            return Step.RENAME, f"{same} as {known}, whose records are kept.", _RENAME
        return Step.ADD, f"{same} as {known}, but a wholly different name.", _SAME_STUDENT
    if len(str(name)) < len(str(known)):
        return Step.MATCH, f"Short for {known}", _ADD_NAMESAKE
    # A few names pasted by themselves are more likely newcomers: a second Sam is added as "Sam B."
    return Step.RENAME if is_whole_list else Step.ADD, f"May be the full name of {known}.", _SAME_STUDENT
