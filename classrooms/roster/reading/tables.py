"""What is left of a sheet once it is understood: only what could be a name, a school ID or a school email."""

from msgspec import Struct


class Columns(Struct, frozen=True):
    """Which column holds what. A first name is used before a whole one."""

    first: int | None = None
    last: int | None = None
    more_last: int | None = None
    whole: int | None = None
    preferred: int | None = None
    school_id: int | None = None
    reverse: bool = False

    @property
    def has_names(self) -> bool:
        return self.first is not None or self.whole is not None


class Row(Struct, array_like=True):
    number: int
    cells: dict[int, str]
    skip: str = ""  # why the row is no student of the class, whichever columns hold the names
    section: str = ""
    person: int = 0  # rows with the same email address or birthday share a number; 0 if there is none
    email: str = ""  # only a school email


class Table(Struct):
    sheet: str
    labels: dict[int, str]  # the columns that the teacher can choose from
    rows: list[Row]
    guess: Columns
    above: list[tuple[int, str]] = []  # the number and start of each row above the headings
    has_headings: bool = False
    doubt: str = ""  # why there is no guess

    @property
    def sections(self) -> list[str]:
        found = sorted({row.section for row in self.rows if row.section and not row.skip})
        return found if len(found) > 1 else []


def column_label(column: int) -> str:
    return f"Column {column + 1}"
