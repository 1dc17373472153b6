"""Join codes: three consonants and three digits, none of which looks like another."""

import secrets

from classrooms.hosting.changes import open_sessions
from classrooms.models import ClassSession

LETTERS = "BCDFHJKMNPRTVWX"
DIGITS = "2346789"

_RANDOM = secrets.SystemRandom()
# Even without vowels, three letters can be read as a word or a slogan.
_UNSUITABLE = frozenset({"BCH", "CNT", "DCK", "DMN", "FCK", "FKN", "FKD", "KNT", "PRN", "TWT", "WNK", "WTF"})


def new_code() -> str:
    while True:
        letters = "".join(_RANDOM.sample(LETTERS, 3))
        code = letters + "".join(_RANDOM.choices(DIGITS, k=3))
        if letters not in _UNSUITABLE and not open_sessions().filter(code=code).exists():
            return code


def session_for(typed: str) -> ClassSession | None:
    """The open session with this code, whatever the case and spacing."""
    code = "".join(filter(str.isalnum, typed)).upper()
    return open_sessions().select_related("classroom").filter(code=code).first()
