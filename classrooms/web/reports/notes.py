"""Private notes have a page of their own, so that a report on a mirrored screen or on paper never holds one."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classrooms.models import Note, Student
from classrooms.models.notes import LONGEST_NOTE
from classrooms.reports.notes import add_note, may_delete, notes_on
from classrooms.signin.access import Right, access_student, account_of, may

GONE = "That note was deleted meanwhile. You can add your text as a new one."
ARCHIVED = "This classroom is archived, so the note was not saved. Restore the classroom to change its notes."


class LinesField(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        """A browser sends each line break as two characters, which a writer would count as one."""
        return super().to_python(value and value.replace("\r\n", "\n"))


class NoteForm(forms.Form):
    text = LinesField(
        max_length=LONGEST_NOTE,
        widget=forms.Textarea({"rows": 4}),
        help_text=f"Up to {LONGEST_NOTE:,} characters.",
        error_messages={"required": "Write something first."},
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["text"].widget.attrs["maxlength"]  # with it, a long paste is cut off in silence


@dataclass(frozen=True, slots=True)
class ShownNote:
    note: Note
    form: NoteForm | None
    may_delete: bool


@login_required
@never_cache
def notes(request: HttpRequest, student_id: int) -> HttpResponse:
    student, readable = _readable(request, student_id, Right.READ)
    form = NoteForm(request.POST if request.method == "POST" else None)
    if form.is_bound and not may(request.user, student.classroom, Right.TEACH):
        form.add_error("text", ARCHIVED)
    if form.is_valid():
        add_note(student, account_of(request), form.cleaned_data["text"])
        return _done(request, student, "Your note is saved.")
    return _page(request, student, readable, form)


@login_required
@require_POST
@never_cache
def edit_note(request: HttpRequest, student_id: int, pk: int) -> HttpResponse:
    student, readable = _readable(request, student_id, Right.TEACH)
    own, form = readable.filter(pk=pk, author=account_of(request)), NoteForm(request.POST)
    if form.is_valid() and own.update(text=form.cleaned_data["text"], edited_at=timezone.now()):
        return _done(request, student, "Your note is changed.")
    if own.exists():
        return _page(request, student, readable, NoteForm(), {pk: NoteForm(request.POST, auto_id=f"%s_{pk}")})
    if readable.filter(pk=pk).exists():
        raise Http404
    form.add_error("text", GONE)
    return _page(request, student, readable, form)


@login_required
@require_POST
def delete_note(request: HttpRequest, student_id: int, pk: int) -> HttpResponse:
    student, readable = _readable(request, student_id, Right.TEACH)
    for note in readable.filter(pk=pk):
        if not may_delete(note, account_of(request)):
            raise Http404
        note.delete()
    return _done(request, student, "The note is deleted.")


def _readable(request: HttpRequest, student_id: int, right: Right) -> tuple[Student, QuerySet[Note]]:
    student = access_student(request.user, student_id, right)
    readable = notes_on(student, account_of(request))
    if readable is None:
        raise Http404
    return student, readable


def _done(request: HttpRequest, student: Student, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("student_notes", student.pk)


def _page(
    request: HttpRequest,
    student: Student,
    readable: QuerySet[Note],
    form: NoteForm,
    refused: dict[int, NoteForm] | None = None,
) -> HttpResponse:
    teacher = account_of(request)

    def shown(note: Note) -> ShownNote:
        editing = (refused or {}).get(note.pk) or NoteForm(initial={"text": note.text}, auto_id=f"%s_{note.pk}")
        return ShownNote(note, editing if note.author_id == teacher.pk else None, may_delete(note, teacher))

    context = {"classroom": student.classroom, "student": student, "form": form, "notes": list(map(shown, readable))}
    return render(request, "reports/notes.html", context)
