"""Finding students' names in other people's text."""

import re
from collections.abc import Collection, Iterable
from functools import cache

from classrooms.models import Student
from games.lexicon.house import HouseWords
from games.lexicon.letters import squash, without_clitic
from games.rules.entry import ERASED
from games.rules.text import plain

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")


class Mentions:
    """The full names of `students`, and each part of them that is no everyday word and no name of one of `others`.

    `phrases` count too. With `capitals`, so does a name that is an everyday word, wherever it has its capital.
    """

    def __init__(
        self,
        students: Collection[Student],
        others: Collection[Student],
        phrases: Iterable[str] = (),
        capitals: bool = False,
    ) -> None:
        self._theirs, self._shared, self._capitals = _names_of(students), _names_of(others), capitals
        taken = {plain(other.full_name) for other in others}
        full = [each.full_name for each in students if each.last_name and plain(each.full_name) not in taken]
        patterns = [r"\s+".join(map(re.escape, text.split())) for text in sorted({*full, *phrases}, key=len)[::-1]]
        self._phrases = re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE) if patterns else None
        self.remove = cache(self._remove)

    def is_all_of(self, text: str) -> bool:
        """So "Washington" can be a student's name, but not "George Washington"."""
        rest = self.remove(text)
        return rest != text and not WORD.search(rest)

    def _remove(self, text: str) -> str:
        if self._phrases:
            text = self._phrases.sub(ERASED, text)
        return WORD.sub(lambda word: ERASED if self._is_name(word[0]) else word[0], text)

    def _is_name(self, written: str) -> bool:
        word = plain(written)
        if self._capitals and written[0].isupper():
            part = squash(without_clitic(word))
            if part in self._theirs.classmates - self._shared.classmates:
                return True
        return self._theirs.is_classmate(word) and not self._shared.is_classmate(word)


def _names_of(students: Iterable[Student]) -> HouseWords:
    return HouseWords.of(
        student_name for student in students for student_name in (student.first_name, student.last_name)
    )
