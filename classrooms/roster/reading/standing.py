"""What a row's role and status say about whether it is a student of the class today."""

import re
from collections.abc import Mapping

from classrooms.roster.reading.headings import Heading, Kind
from classrooms.roster.reading.lines import ADULT
from classrooms.roster.reading.sheets import cell_at
from games.rules.text import plain, words_of

NOT_ACTIVE = "Marked as inactive or withdrawn"
HIDDEN = "Hidden in the spreadsheet"

_ADULT = re.compile(
    r"teacher|instructor|faculty|staff|aide|assistant|admin|parent|guardian|relative|contact|mother|father|observer"
    r"|designer|proctor|owner|manager|principal|counselor|coach|substitute|^ta(?:enrollment)?$"
    r"|enseignant|professeur|responsable|profesor|docente|maestr|padre|madre|tutor|lehrer"
)
_STUDENT = re.compile(r"student(?! ?teacher)|pupil|learner")
_GONE = re.compile(
    r"inactive?|inactif|inactiv[oa]|(?:tobe)?deleted|withdr[ae]wn?|drop(?:ped)?|transferred(?:out)?|left|leaver|exited"
    r"|graduated|archived|disabled|suspended|(?:un|not)enrolled|notactive|noshow|former|removed|baja|radie|i|w|wd"
)
_NO = {"false", "no", "n", "0", "non", "inactive", "unavailable", "disabled"}
_POWERSCHOOL_GONE = {"1", "2", "3", "4"}
_PRIVATE = re.compile(
    r"birth|mail|phone|address|street|city|passw|\bpin\b|ssn|social|gender|race|ethnic|iep|504|\bsen\b|medic|allerg"
    r"|health|lunch|meal|note|comment|language|religio|score|grade|mark|code|status|disab|special"
)


def why_not_enrolled(headings: Mapping[int, Heading], cells: list[str]) -> str:
    for column, heading in headings.items():
        if heading.kind is Kind.ROLE:
            role = plain(cell_at(cells, column))
            if _ADULT.search(role) and not _STUDENT.search(role):
                return ADULT
        elif heading.kind in (Kind.STATUS, Kind.ACTIVE, Kind.INACTIVE) and _says_gone(heading, cell_at(cells, column)):
            return NOT_ACTIVE
    return ""


def is_about_adults(label: str) -> bool:
    return bool(_ADULT.search(plain(label)))


def is_private(label: str) -> bool:
    return is_about_adults(label) or bool(_PRIVATE.search(plain(label)))


def _says_gone(heading: Heading, cell: str) -> bool:
    value = "".join(words_of(cell))
    if heading.kind is Kind.STATUS:
        is_numbered = heading.key == "enrollstatus" and cell in _POWERSCHOOL_GONE
        return is_numbered or any(_GONE.fullmatch(word) for word in (value, *words_of(cell)[:1]))
    return value in _NO if heading.kind is Kind.ACTIVE else bool(value) and value not in _NO - {"inactive"}
