"""A classroom's own words, as the lexicon takes them."""

from collections.abc import Iterable
from functools import lru_cache

from classrooms.models import Classroom, Student
from games.lexicon.house import HouseWords

MOST_OWN_WORDS = 300  # allowed, and as many blocked
MOST_TARGET_WORDS = 40

# Every click on the console reads the session again, and almost none changes its words.
_built_once = lru_cache(maxsize=256)(HouseWords.of)


def house_words(classroom: Classroom, students: Iterable[Student], target_words: str = "") -> HouseWords:
    classmates = tuple(name for student in students for name in (student.first_name, student.last_name))
    lists = (classroom.own_names, classroom.allowed_words, classroom.blocked_words, target_words)
    return _built_once(classmates, classroom.allow_classmates, *(tuple(each.splitlines()) for each in lists))
