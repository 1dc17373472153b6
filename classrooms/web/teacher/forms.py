"""A student's name and supports."""

from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError

from classrooms.models import Student
from classrooms.roster.school_emails import school_email


class StudentForm(forms.ModelForm[Student]):
    class Meta:
        model = Student
        fields = ["first_name", "last_name", "school_id", "school_email", "pace", "cue", "level"]
        widgets = {"school_email": forms.EmailInput({"autocomplete": "off"})}
        help_texts = {
            "school_email": "Optional. With it, the student can also sign in with Google.",
            "pace": "More time to think and type. A shared step takes the table’s longest clock, "
            "without saying whose it is.",
            "cue": "A hint when recalling a story. Reports count these answers as cued.",
            "level": "Level 1 has three more cards to make a name from.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, label in {"pace": "Same as the class", "cue": "No cue", "level": "The student chooses"}.items():
            widget = self.fields[name].widget
            widget.choices = [("", label), *(choice for choice in widget.choices if choice[0] != "")]
        if not (settings.GOOGLE_DOMAINS or self.instance.school_email):  # one that is left over can still be cleared
            del self.fields["school_email"]

    def clean_school_email(self) -> str:
        typed: str = self.cleaned_data["school_email"]
        if typed in ("", self.instance.school_email):
            return typed
        if not settings.GOOGLE_DOMAINS:
            raise ValidationError("Google sign-in is off, so no new address is stored. Leave this empty.")
        if not (email := school_email(typed)):
            raise ValidationError(f"Use an address that ends in @{' or @'.join(settings.GOOGLE_DOMAINS)}.")
        if other := self.instance.classroom.students.exclude(pk=self.instance.pk).filter(school_email=email).first():
            raise ValidationError(f"{other.full_name} has this address already.")
        return email
