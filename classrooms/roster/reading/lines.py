"""What one line or cell says: a name, several, or something else that lists hold."""

import re
from collections.abc import Iterable

from django.utils.text import Truncator

from classrooms.roster.limits import LONGEST_NAME
from classrooms.roster.names import SUFFIX, without_notes
from classrooms.roster.school_emails import school_email
from games.rules.text import plain, words_of

LIST_MARK = re.compile(r"^(?:[#(]?\d+[.):](?!\d)\s*|#?\d+\s+(?:[-–]\s+)?|[-–—*•·◦▪●○☐\uf0b7]\s*)")
_EMAIL = re.compile(r"(?<![\w.+'-])<?[\w.+'-]+@[\w.-]+>?")
_TRAILING_ID = re.compile(r"(?<=\D)[ ,]{1,2}(?:- )?#?\d{4,}$")
_TRAILING_DATE = re.compile(r"^([^\d:]{1,60} [^\d:]{1,60}) \d+[-/.]\d+[-/.]\d+$")
_NOT_IN_NAMES = re.compile(r"[@={}|\\_$%^~]|://")

# A word that could be a child's name, like Page or Room, counts only with a number.
_TITLE = re.compile(
    r":$|:[ ,;]|^[-=_'`~]{2,}\w*$|^#|^//|\d[-/.]\d+[-/.]\d|\b(?:19|20)\d\d ?[-/] ?\d\d|\d:\d\d"
    r"|\b(?:roster|class ?list|class|classroom|homeroom|students|pupils|school|elementary|academy|report|gradebook"
    r"|names?|surname|as of|updated|created|attendance|export(?:ed)?|generated|printed|confidential"
    r"|(?:sub)?totals?|average|classe|eleves|alumnos|lista)\b"
    r"|\b(?:room|rm|grade|year|period|page|section|group|table|block|term|sheet|count)\.? ?#?\d|\d(?:st|nd|rd|th)\b"
    r"|^(?:boys|girls|list|date|points|(?:points possible|max(?:imum)? (?:points|score)|possible points)|due date|mean"
    r"|median|count|sum|weight|out of|muted|manual posting|end of \w+|notes?|moyenne|promedio)$"
)
_ADULT = re.compile(r"(?:^|, )(?:mr|mrs|ms|miss|mx|dr|mme|mlle|sra|srta)\.? \w|\((?:co-?)?(?:teacher|aide|parent)\)")
_TEST_STUDENT = [{"student", word} for word in ("test", "demo", "sample", "example")]

TITLE = "A title, heading or total"
ADULT = "A teacher or another adult"
TEST_STUDENT = "A test student"


def bare(cell: str) -> str:
    """The cell without a number or bullet before it, or an email address, ID or birthday after it."""
    text = LIST_MARK.sub("", _EMAIL.sub("", cell).strip())
    return _TRAILING_DATE.sub(r"\1", _TRAILING_ID.sub("", text)).strip(" ,;")


def school_email_in(cells: Iterable[str]) -> str:
    """Of two different ones, either may be a teacher's, so neither is taken."""
    found = {school_email(email.strip("<>")) for cell in cells if "@" in cell for email in _EMAIL.findall(cell)} - {""}
    return found.pop() if len(found) == 1 else ""


def could_be_name(cell: str) -> bool:
    text = without_notes(bare(cell))
    return (
        len(text) <= LONGEST_NAME
        and any(map(str.isalpha, text))
        and not (any(map(str.isdigit, text)) or _NOT_IN_NAMES.search(text))
    )


def is_title(line: str) -> bool:
    return bool(_TITLE.search(plain(without_notes(bare(line)))))


def why_not_a_student(written: str) -> str:
    if set(words_of(written)) in _TEST_STUDENT or "_previewuser" in written:
        return TEST_STUDENT
    return ADULT if _ADULT.search(plain(written)) else ""


def fault_in(written: str) -> str:
    """Why this cannot be taken for one name, if it can't."""
    if len(written) > LONGEST_NAME:
        return f"{quoted(written)} is too long. Put one name of up to {LONGEST_NAME} characters on each line."
    if len(parts(without_notes(written), "[,;]")) > 2:
        return f"{quoted(written)} looks like several names. Put one student on each line."
    if _NOT_IN_NAMES.search(written) or not any(map(str.isalpha, without_notes(written))):
        return not_a_name(written)
    return ""


def not_a_name(written: str) -> str:
    return f"{quoted(written)} is not a name. Fix that line or remove it."


def quoted(text: str) -> str:
    return f"“{Truncator(text[:100]).chars(40)}”"


def along_one_line(cells: list[str]) -> list[str]:
    """The names in "Maya, Sam and Zoë". Two parts alone are usually the halves of one name."""
    line = cells[0]
    if len(cells) == 1 and ";" in line:
        return parts(line, ";")
    found = (
        parts(line, r",|\s(?:and|&)\s") if len(cells) == 1 else [bare(cell) for cell in cells if could_be_name(cell)]
    )
    two_whole_names = [len(part.split()) for part in found] == [2, 2]
    return found if len(found) > 2 or two_whole_names or (len(cells) == 1 and "," not in line) else []


def parts(text: str, separator: str) -> list[str]:
    found: list[str] = []
    for part in filter(None, map(bare, re.split(separator, text))):
        if found and SUFFIX.fullmatch(part):
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found
