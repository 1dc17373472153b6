"""How much a classroom holds, and how much of a class list is read."""

from django.core.exceptions import ValidationError

MOST_STUDENTS = 200
LONGEST_NAME = 60
LONGEST_SCHOOL_ID = 64

LONGEST_PASTE = 30_000
MEGABYTE = 1_000_000
LARGEST_FILE = 2 * MEGABYTE  # under the size from which Django keeps a request in a temporary file
LARGEST_UNZIPPED = 10 * MEGABYTE
MOST_SHEETS = 30
MOST_ROWS = 5_000
MOST_COLUMNS = 500
MOST_CELLS = 250_000

SEND_LESS = "Export only your class, or copy its names and paste them."
FILE_TOO_LARGE = f"The file is too large: the limit is {LARGEST_FILE // MEGABYTE} MB. {SEND_LESS}"


def expect_at_most(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise ValidationError(f"The list has more than {limit:,} {things}. {SEND_LESS}")


def expect_room(count: int, advice: str = "") -> None:
    if count > MOST_STUDENTS:
        complaint = f"A classroom holds up to {MOST_STUDENTS} students, and this would make {count:,}."
        raise ValidationError(f"{complaint} {advice}".strip())
