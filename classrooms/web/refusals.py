"""A change that may be refused with a `ValidationError`, and how the teacher is told."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest


def attempt(form: forms.BaseForm, change: Callable[[], object]) -> bool:
    """Make the change if the form is valid. A refusal becomes one of the form's errors."""
    if form.is_valid():
        try:
            change()
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return form.is_valid()


def attempt_and_tell(request: HttpRequest, change: Callable[[], object], done: str) -> bool:
    """For a button with no fields. The next page shows `done`, or the refusal."""
    try:
        change()
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
        return False
    messages.success(request, done)
    return True
