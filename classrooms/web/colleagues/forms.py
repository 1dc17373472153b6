from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q
from django.template.defaultfilters import date

from classrooms.models import Classroom, Colleague, SubstitutePass
from classrooms.models.colleagues import today_in
from classrooms.signin import passes

FURTHEST_DAY = timedelta(days=90)
WRONG_CODE = "No pass has that code. Check it and try again. If it is right, the teacher has canceled the pass."


class InvitationForm(forms.Form):
    role = forms.ChoiceField(choices=Colleague.Role, initial=Colleague.Role.CO_TEACHER)
    meant_for = forms.CharField(
        label="Who is it for?", max_length=60, required=False, help_text="Only so that you can tell your links apart."
    )

    def __init__(self, data: Mapping[str, Any] | None, classroom: Classroom) -> None:
        super().__init__(data)
        in_use = Q(archived_at=None, is_demo=False) | Q(pk=classroom.pk)
        self.fields["classrooms"] = forms.ModelMultipleChoiceField(
            Classroom.objects.filter(in_use, teacher=classroom.teacher_id),
            initial=[classroom],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Choose at least one classroom."},
        )


class PassForm(forms.Form):
    def __init__(self, data: Mapping[str, Any] | None, classroom: Classroom) -> None:
        super().__init__(data)
        self._classroom = classroom
        first = today_in(classroom)
        last = first + FURTHEST_DAY
        self.fields["day"] = forms.DateField(
            initial=first,
            help_text=f"From midnight to midnight in the classroom’s time zone, {classroom.time_zone}.",
            widget=forms.DateInput({"type": "date", "min": first, "max": last}, format="%Y-%m-%d"),
            validators=[
                MinValueValidator(first, "That day is over. Choose today or a later day."),
                MaxValueValidator(last, f"Choose a day within the next {FURTHEST_DAY.days} days."),
            ],
        )

    def clean(self) -> None:
        if self._classroom.archived_at:
            raise forms.ValidationError("This classroom’s year has ended, so it has no lesson to run.")


class PassCodeForm(forms.Form):
    code = forms.CharField(
        label="Code on the pass",
        max_length=40,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}),
    )

    def clean_code(self) -> SubstitutePass:
        held = passes.with_code(self.cleaned_data["code"])
        if held is None:
            raise forms.ValidationError(WRONG_CODE, code="wrong")
        if not passes.is_for_today(held):
            raise forms.ValidationError(f"The code is right, but this pass works only on {date(held.day, 'l, F j')}.")
        return held
