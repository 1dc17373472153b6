"""From a pasted or uploaded class list, through its preview, to students."""

from collections import Counter
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils.cache import add_never_cache_headers

from classrooms.hosting.changes import classroom_changed
from classrooms.models import Classroom, Student
from classrooms.roster.enrolling import enroll
from classrooms.roster.preview import Line, Step, preview
from classrooms.roster.reading.entries import Entry, read_entries
from classrooms.signin.access import access_classroom
from classrooms.web.teacher.import_forms import ClassListForm, ColumnsForm, NewClassroomForm

MOST_SKIPPED_SHOWN = 200
_CHANGED = "The students or the columns have changed since that preview, so nothing is saved yet. Check this one."


@login_required
def import_students(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    form = ClassListForm(request.POST, request.FILES) if request.method == "POST" else ClassListForm()
    if form.is_valid():
        return _preview_or_enroll(request, form, classroom, then="students")
    return render(request, "teacher/import.html", {"classroom": classroom, "form": form})


def create_classroom(request: HttpRequest, form: NewClassroomForm) -> HttpResponse:
    """The classroom itself waits for the preview to be confirmed."""
    if not form.tables:
        return redirect("classroom", form.save().pk)
    return _preview_or_enroll(request, form, form.instance, then="classroom")


def _preview_or_enroll(request: HttpRequest, form: ClassListForm, classroom: Classroom, then: str) -> HttpResponse:
    choice = ColumnsForm(form.tables, request.POST)
    context: dict[str, Any] = {
        "form": form,
        "choice": choice,
        "classroom" if classroom.pk else "new_classroom": classroom,
    }
    students = classroom.students.all() if classroom.pk else Student.objects.none()
    entries: list[Entry] = []
    try:
        entries = read_entries(choice.table, choice.columns(), choice.cleaned_data["section"])
        if "confirm" in request.POST:
            messages.success(request, _tally(_enroll(request, classroom, entries)))
            return redirect(then, classroom.pk)
    except ValidationError as problem:
        context["problem"] = problem.messages[0]
    lines = preview(entries, students)
    missing = _missing(lines, [student for student in students if not student.archived_at])
    response = render(request, "teacher/import_preview.html", {**context, **_groups(lines), "missing": missing})
    add_never_cache_headers(response)
    return response


@transaction.atomic
def _enroll(request: HttpRequest, classroom: Classroom, entries: list[Entry]) -> Counter[Step]:
    if not classroom.pk:
        classroom.save()
    Classroom.objects.select_for_update().get(pk=classroom.pk)
    lines = preview(entries, classroom.students.all())
    checked = None
    if "seen" in request.POST:
        if request.POST["seen"] != _fingerprint(lines):
            raise ValidationError(_CHANGED)
        checked = {line.place for line in lines if f"line-{line.place}" in request.POST}
    tally = enroll(classroom, lines, checked)
    classroom_changed(classroom)
    return tally


def _fingerprint(lines: list[Line]) -> str:
    """So that what is confirmed is what was shown."""
    shown = [(line.entry, line.step, line.offer, line.student and line.student.pk) for line in lines]
    return sha256(repr(shown).encode()).hexdigest()


def _groups(lines: list[Line]) -> dict[str, Any]:
    plain = {step: [line for line in lines if line.step is step and not line.needs_a_look] for step in Step}
    return {
        "seen": _fingerprint(lines),
        "can_confirm": any(line.offer or line.step is Step.MATCH for line in lines),
        "to_decide": [line for line in lines if line.needs_a_look],
        "added": plain[Step.ADD],
        "matched": plain[Step.MATCH],
        "skipped": plain[Step.SKIP][:MOST_SKIPPED_SHOWN],
        "skipped_count": len(plain[Step.SKIP]),
    }


def _missing(lines: list[Line], enrolled: list[Student]) -> list[Student]:
    """Who is not on the list, if it seems to be the whole class's."""
    listed = {line.student for line in lines}
    missing = [student for student in enrolled if student not in listed]
    return missing if len(missing) < len(enrolled) / 2 else []


def _tally(steps: Counter[Step]) -> str:
    added, matched = steps[Step.ADD], steps[Step.MATCH]
    sentences = {
        f"Added {added} student{pluralize(added)}.": True,
        f"Renamed {steps[Step.RENAME]}.": steps[Step.RENAME],
        f"Brought back {steps[Step.RESTORE]}.": steps[Step.RESTORE],
        f"{matched} {pluralize(matched, 'was,were')} here already.": matched,
    }
    return " ".join(sentence for sentence, count in sentences.items() if count)
