"""The lines that the log's page shows, all of them."""

from classrooms.reports.export.sheets import DAY, Cell, Column, Sheet
from classrooms.reports.log.kinds import Line
from classrooms.reports.log.search import Log

COLUMNS = [
    *(Column("Date", 12, DAY), Column("Game", 12), Column("Table", 8), Column("Student", 24), Column("School ID")),
    *(Column("Kind"), Column("Text", 36), Column("First try"), Column("In the sentence", 50), Column("Word to recall")),
    *(Column("Bid", 7), Column("Worth", 9), Column("Verdict", 18), Column("Details", 36)),
]
ABOUT = [
    ("Student", "Who typed it. A sentence belongs to its table, so it lists all its authors and no school ID."),
    ("Text", "The sentence, word, name or recall answer. A blocked attempt is listed without its text."),
    ("First try", "What the child typed first, if that was not the word that was played."),
    ("Bid and worth", "The number of cards that the child bid, and the number that the name uses."),
    ("Verdict", "Whether a name counts as a celebrity, or a card was recalled."),
]


def log_sheet(log: Log) -> Sheet:
    return Sheet("Log", COLUMNS, map(_row, log))


def _row(line: Line) -> list[Cell]:
    """The page shows a blocked attempt only on a click. A file has no click, and gets passed around."""
    names = ", ".join([student.full_name for student in line.students])
    school_id = line.students[0].school_id if line.students and not line.is_sentence else ""
    return [
        *(line.session.day, line.session.title, line.table, names, school_id),
        *(line.kind, "" if line.is_blocked else line.text, line.first_try, line.sentence, line.card),
        *(line.bid, line.worth, line.verdict, line.details),
    ]
