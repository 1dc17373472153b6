from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classrooms.hosting import codes
from classrooms.models import ClassSession, Student
from classrooms.signin import cards
from classrooms.signin.pictures import ROWS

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


class SecretForm(forms.Form):
    animal = forms.ChoiceField(choices=ROWS["animal"], label=_("Who?"))
    ride = forms.ChoiceField(choices=ROWS["ride"], label=_("Takes what?"))
    place = forms.ChoiceField(choices=ROWS["place"], label=_("To where?"))

    def secret(self) -> str:
        """Empty unless one picture of each row was chosen."""
        return " ".join(self.cleaned_data[row] for row in ROWS) if self.is_valid() else ""


class CardForm(forms.Form):
    card = forms.RegexField(cards.TOKEN_PATTERN)

    def holder(self) -> Student | None:
        return cards.holder_of(self.cleaned_data["card"]) if self.is_valid() else None
