"""Everything about one student in one ZIP file: a page for the family, and the same as JSON."""

import json
from datetime import datetime
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from classrooms import audit
from classrooms.analytics import projection
from classrooms.models import Classroom, Student, Teacher
from classrooms.privacy.erasing_steps import classrooms_with
from classrooms.privacy.export_labels import LABELS
from classrooms.privacy.export_sections import Section, sections_about
from classrooms.privacy.mentions import Mentions
from classrooms.reports.history import local_time
from classrooms.reports.notes import notes_on
from games.rules.registry import GAMES

FORMAT = 1
# The columns in which anyone can have written a classmate's name.
FREE_TEXT = {
    "text",
    "typed",
    "first_try",
    "final",
    "meant",
    "lemma",
    "target",
    "intended",
    "form",
    "spelled_out",
    "offers",
}


def export_student(student: Student, by: Teacher | None, language: str = "en") -> bytes:
    """A teacher gets only the private notes that they may read, and the file says how many more there are."""
    projection.run(*projection.read_jobs(set(student.seats.values_list("table", flat=True))))
    notes = notes_on(student, by) if by else student.notes.all()
    notes = student.notes.none() if notes is None else notes
    made_at, withheld = timezone.now(), student.notes.count() - notes.count()
    with translation.override(language):
        sections = sections_about(student, notes)
        _hide_classmates(student, sections)
        context = {
            "student": student,
            "made_at": _written(made_at, student.classroom),
            "withheld": withheld,
            "tables": [_as_table(section, student.classroom) for section in sections if section.shown],
        }
        page = render_to_string("erasure/export_file.html", context)
    data = {"format": FORMAT, "made_at": made_at, "notes_withheld": withheld}
    data |= {section.key: section.rows for section in sections}
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("student.html", page)
        archive.writestr("student.json", json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False))
    audit.record(audit.Action.EXPORTED_STUDENT, by, student=student)
    return file.getvalue()


def _hide_classmates(student: Student, sections: list[Section]) -> None:
    classmates = {each for classroom in classrooms_with(student) for each in Student.objects.ever_in(classroom)}
    names = Mentions(classmates - {student}, [student], capitals=True)
    for section in sections:
        for row in section.rows:
            row.update({column: names.remove(row[column]) for column in FREE_TEXT & row.keys()})


def _as_table(section: Section, classroom: Classroom) -> dict[str, Any]:
    fields = section.model._meta.concrete_fields if section.model else ()
    choices: dict[str, dict[Any, Any]] = {field.name: dict(field.flatchoices) for field in fields if field.choices}
    choices["game"] = {slug: game.title for slug, game in GAMES.items()}
    yes_or_no = {True: _("yes"), False: _("no")}

    def cell(column: str, value: Any) -> str:
        if isinstance(value, datetime):
            return _written(value, classroom)
        if isinstance(value, bool):
            return yes_or_no[value]
        if isinstance(value, dict):
            return ", ".join(f"{key}: {cell(key, each)}" for key, each in value.items())
        return "" if value is None else str(choices.get(column, {}).get(value, value))

    headings = [LABELS[column] for column in section.shown]
    rows = [[cell(column, row[column]) for column in section.shown] for row in section.rows]
    pairs = list(zip(headings, rows[0], strict=True)) if section.model is Student else None
    return {"key": section.key, "title": section.title, "headings": headings, "rows": rows, "pairs": pairs}


def _written(moment: datetime, classroom: Classroom) -> str:
    return f"{local_time(moment, classroom):%Y-%m-%d %H:%M}"
