from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classrooms.hosting import codes
from classrooms.models import ClassSession

WRONG_CODE = _("That code isn’t open. Check it and try again, or ask your teacher.")


class CodeForm(forms.Form):
    code = forms.CharField(
        max_length=40,
        error_messages={
            "required": _("Type the code from your teacher."),
            "max_length": WRONG_CODE,
            "null_characters_not_allowed": WRONG_CODE,
        },
    )

    def clean_code(self) -> ClassSession:
        if session := codes.session_for(self.cleaned_data["code"]):
            return session
        raise forms.ValidationError(WRONG_CODE)


class NameForm(forms.Form):
    def __init__(self, data: Mapping[str, Any], session: ClassSession) -> None:
        super().__init__(data)
        self.fields["student"] = forms.ModelChoiceField(session.classroom.students.enrolled())
