from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError

from games.rules.text import plain, tidy


class ExportForm(forms.Form):
    language = forms.ChoiceField(label="The family’s language", choices=settings.LANGUAGES, label_suffix="")


class ConfirmForm(forms.Form):
    """Typing the name shows that the right one is meant."""

    name = forms.CharField(max_length=300, widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}))

    def __init__(self, data: Any, expected: str) -> None:
        super().__init__(data)
        self._expected = expected
        self.fields["name"].label = f"To confirm, type “{expected}”"

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if plain(tidy(name)) != plain(tidy(self._expected)):
            raise ValidationError("That is not the same, so nothing was erased.")
        return name


class ConfirmTeacherForm(ConfirmForm):
    with_classrooms = forms.BooleanField(
        label="Erase the account’s classrooms too, with all their students and sessions", required=False
    )
