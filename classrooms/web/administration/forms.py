from collections.abc import Mapping
from typing import Any

from django import forms

from classrooms.administration.ownership import owned_by
from classrooms.models import Teacher


class InviteForm(forms.Form):
    email = forms.EmailField(label="Their email address", max_length=254, help_text="They will sign in with it.")


class HeirField(forms.ModelChoiceField[Teacher]):
    def label_from_instance(self, obj: Teacher) -> str:
        return f"{obj.email} ({obj.name})" if obj.name else obj.email


class HandOverForm(forms.Form):
    def __init__(self, data: Mapping[str, Any] | None, leaver: Teacher) -> None:
        super().__init__(data)
        self.fields["classrooms"] = forms.ModelMultipleChoiceField(
            owned_by(leaver),
            initial=owned_by(leaver),
            widget=forms.CheckboxSelectMultiple,
            error_messages={
                "required": "Choose at least one classroom.",
                "invalid_choice": "One of those classrooms is no longer theirs. Please choose again.",
            },
        )
        self.fields["heir"] = HeirField(
            Teacher.objects.in_service().exclude(pk=leaver.pk).order_by("email"),
            label="New owner",
            empty_label="Choose a teacher",
        )
