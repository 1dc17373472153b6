"""Making the suggested groups the next lesson, and undoing that."""

from typing import Any

import msgspec
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from classrooms.hosting.next_lesson import Change, plan_story, still_stands, undo
from classrooms.hosting.seating_plan import kept_apart
from classrooms.models import Classroom
from classrooms.privacy.erasing_texts import LESSON_CHANGE
from classrooms.signin.access import access_classroom
from classrooms.web.teacher.lesson_forms import GroupsForm
from classrooms.web.teacher.word_fields import TargetWordsField, check_target_words
from games.rules.terms import FEWEST_SEATS, MOST_SEATS


class SuggestionForm(GroupsForm):
    """The groups and words as the page showed them. They are used whole or not at all, and never worked out again."""

    words = TargetWordsField()

    def __init__(self, classroom: Classroom, *args: Any) -> None:
        super().__init__(*args)
        self.classroom = classroom

    def clean_groups(self) -> list[list[int]]:
        groups, apart = super().clean_groups(), kept_apart(self.classroom)
        if not groups or not all(FEWEST_SEATS <= len(group) <= MOST_SEATS for group in groups):
            raise forms.ValidationError(f"A table takes {FEWEST_SEATS} to {MOST_SEATS} students.")
        if not set().union(*groups) <= set(self.classroom.students.enrolled().values_list("pk", flat=True)):
            raise forms.ValidationError("A student has left the class since these groups were suggested.")
        if any(apart[student].intersection(group) for group in groups for student in apart.keys() & group):
            raise forms.ValidationError("A table has two students who are now to be kept apart.")
        return groups

    def clean_words(self) -> str:
        words: str = self.cleaned_data["words"]
        check_target_words(words, self.classroom)
        return words


@login_required
@require_POST
def use_groups(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    form = SuggestionForm(classroom, request.POST)
    try:
        if not form.is_valid():
            raise ValidationError(form.errors.as_data())
        change = plan_story(classroom, form.cleaned_data["groups"], form.cleaned_data["words"])
    except ValidationError as problem:
        messages.error(request, f"The lesson was not changed. {' '.join(problem.messages)}")
        return redirect("progress", classroom_id)
    if change.before != change.after or not standing_change(request, classroom):  # a double click keeps its undo
        request.session[_kept_as(classroom)] = msgspec.to_builtins(change)
    return redirect("classroom", classroom_id)


@login_required
@require_POST
def undo_groups(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    try:
        undo(classroom, _last_change(request, classroom))
    except ValidationError as problem:
        messages.error(request, problem.messages[0])
    else:
        del request.session[_kept_as(classroom)]
        messages.success(request, "The lesson’s game, seating and target words are back as they were.")
    return redirect("classroom", classroom_id)


def standing_change(request: HttpRequest, classroom: Classroom) -> Change | None:
    """What this teacher's last click on the groups did, for as long as it can be undone."""
    change = _last_change(request, classroom)
    return change if change and still_stands(classroom, change) else None


def _last_change(request: HttpRequest, classroom: Classroom) -> Change | None:
    kept = request.session.get(_kept_as(classroom))
    return msgspec.convert(kept, Change) if kept else None


def _kept_as(classroom: Classroom) -> str:
    return f"{LESSON_CHANGE}{classroom.pk}"
