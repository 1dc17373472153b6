"""The figures of the reports, as rows. They start like a class list, so that importing them again adds nobody."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from classrooms.models import Student
from classrooms.reports import vocabulary
from classrooms.reports.export.sheets import DAY, PERCENT, TENTHS, Cell, Column, Sheet
from classrooms.reports.figures import Figure, Series, TakingPart
from classrooms.reports.history import History, Tallies
from classrooms.reports.measures import (
    BANDS,
    CUED_RECALLS,
    FIRST_TRY,
    LESS_COMMON,
    LETTERS,
    NAMES_BY_LEVEL,
    PATTERNS,
    PLAYED,
    PROMPTED,
    RECALL,
    RECALL_SPLITS,
    Measure,
)
from classrooms.reports.student import supports_of

LEADING = {each.title: each for each in (LESS_COMMON, RECALL, *CUED_RECALLS, FIRST_TRY, *LETTERS)}
# On screen these stand under a heading that tells them apart.
DETAILS = {
    **{each.title: each for each in (*BANDS, PROMPTED)},
    **{f"Recall, {each.title.lower()}": each for each in RECALL_SPLITS},
    **{f"Missed, {each.title[0].lower()}{each.title[1:]}": each for each in PATTERNS.values()},
    **{f"{each.title}, level {level}": each for level, some in NAMES_BY_LEVEL.items() for each in some[1:]},
}
ABOUT = [
    ("Lately", "The figure that the reports lead with: the latest sessions, back until there is enough to go on."),
    ("In all", "Every session in these dates, except those that you left out for the student."),
    ("Count, out of", "What a figure rests on, such as 53 out of 60 words. The sessions add up to “in all”."),
    ("Supports", "The student’s supports today, which may not have applied to every session."),
    (PLAYED.title, f"{PLAYED.about} An even share is what each would have played if the table had taken turns."),
    *((title, vocabulary.ABOUT[title]) for title in ("Different words", "Variety")),
    *((title, measure.about) for title, measure in (LEADING | DETAILS).items()),
]
_WHO = [Column("First name"), Column("Last name"), Column("School ID")]
_TAKING_PART = [Column(PLAYED.title, 10), Column("Even share", 10)]


def students_sheet(history: History, roster: Sequence[Student]) -> Sheet:
    columns = [*_WHO, Column("Sessions", 11), Column("Supports"), *_TAKING_PART]
    columns += [Column("Different words", 11), Column("Variety", 15, PERCENT)]
    for title, measure in LEADING.items():
        columns += [*_columns(f"{title}: lately", measure), Column(f"{title}: trend", 20)]
        columns += _columns(f"{title}: in all", measure)
    for title, measure in DETAILS.items():
        columns += _columns(f"{title}: in all", measure)
    words = vocabulary.read_vocabularies(history, [student.pk for student in roster])
    rows = (list(_student_row(student, history.of(student.pk), words[student.pk])) for student in roster)
    return Sheet("Students", columns, rows, frozen_columns=2)


def sessions_sheet(history: History, roster: Sequence[Student]) -> Sheet:
    columns = [
        *_WHO,
        Column("Date", 12, DAY),
        Column("Game"),
        Column("Session", 10),
        Column("Played in", 18),
        *_TAKING_PART,
    ]
    for title, measure in (LEADING | DETAILS).items():
        columns += _columns(title, measure)
    return Sheet("Sessions", columns, _session_rows(history, roster), frozen_columns=2)


def _student_row(student: Student, tallies: Tallies, words: vocabulary.Vocabulary) -> Iterator[Cell]:
    supports = dict.fromkeys(each for some in supports_of(student).values() for each in some.split(", ") if each)
    yield from (student.first_name, student.last_name, student.school_id, len(tallies), ", ".join(supports))
    yield from _taking_part(tallies)
    yield len(words.bands) if words.words else "no chance to"
    yield "not enough yet" if words.variety is None else _as_shown(words.variety)
    for measure in LEADING.values():
        series = Series(measure, tallies)
        yield from (*_cells(series.latest), series.trend_label.lstrip("▲▼ "), *_cells(series.overall))
    for measure in DETAILS.values():
        yield from _cells(Series(measure, tallies).overall)


def _session_rows(history: History, roster: Sequence[Student]) -> Iterator[list[Cell]]:
    measures = list((LEADING | DETAILS).values())
    everyones = {session for student in roster for session in history.of(student.pk)}
    numbers = {each: number for number, each in enumerate(sorted(everyones, key=attrgetter("day", "id")), start=1)}
    for student in roster:
        for session, counts in history.of(student.pk).items():
            row: list[Cell] = [student.first_name, student.last_name, student.school_id, session.day, session.title]
            row += [numbers[session], "another classroom" if session.is_elsewhere else "this classroom"]
            row += _taking_part({session: counts})
            for measure in measures:
                row += _cells(Figure(measure, *counts.get(measure.key, (0, 0)), sessions=1))
            yield row


def _taking_part(tallies: Tallies) -> tuple[Cell, Cell]:
    part = TakingPart.of(tallies)
    return (part.played, part.shown_share) if part.even_share else ("no chance to", None)


def _columns(title: str, measure: Measure) -> list[Column]:
    count = "letters" if measure.most > 1 else "count"
    out_of = "names" if measure.most > 1 else "out of"
    value = Column(title, 16, TENTHS if measure.most > 1 else PERCENT)
    return [value, Column(f"{title} ({count})"), Column(f"{title} ({out_of})")]


def _cells(figure: Figure) -> tuple[Cell, Cell, Cell]:
    if not figure.chances:
        return figure.value, None, None
    return (
        _as_shown(figure.share, figure.measure.most) if figure.is_enough else figure.value,
        figure.total,
        figure.chances,
    )


def _as_shown(share: float, most: int = 1) -> float:
    """Rounded here as on screen, because Excel rounds a half the other way."""
    return round(share * most, 1) if most > 1 else round(share * 100) / 100
