from collections.abc import Callable
from datetime import datetime, time
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import BigIntegerField, Q, QuerySet
from django.http import QueryDict
from django.utils.timezone import make_aware

from classrooms.models import AuditEntry, Classroom, Teacher
from classrooms.privacy.trail import KINDS
from classrooms.web.reports.period import EARLIEST, LATEST


def _day(label: str) -> forms.DateField:
    limits = [MinValueValidator(EARLIEST), MaxValueValidator(LATEST)]
    return forms.DateField(label=label, required=False, validators=limits, widget=forms.DateInput({"type": "date"}))


def _number(label: str, choices: list[tuple[int, str]]) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, required=False, coerce=int, choices=[("", "Any"), *choices])


class TrailForm(forms.Form):
    """Within a classroom it offers only the teachers in that trail, so an owner learns of no other account."""

    kind = forms.ChoiceField(label="What", required=False, choices={"": "Everything"} | {kind: kind for kind in KINDS})

    def __init__(self, data: QueryDict, classroom: Classroom | None) -> None:
        super().__init__(data)
        self._all = AuditEntry.objects.filter(classroom_id=classroom.pk) if classroom else AuditEntry.objects.all()
        teachers = Teacher.objects.filter(is_made_up=False).order_by("name", "email")
        if classroom:
            teachers = teachers.filter(Q(pk__in=self._all.values("by_id")) | Q(pk__in=self._all.values("teacher_id")))
        self.fields["teacher"] = _number("Teacher", [(each.pk, each.display_name) for each in teachers])
        if not classroom:
            rooms = Classroom.objects.unerased().select_related("teacher")
            named = [(room.pk, f"{room.name} ({room.teacher.display_name})") for room in rooms]
            self.fields["classroom"] = _number("Classroom", named)
        self.fields["student"] = forms.IntegerField(
            label="Student’s number", required=False, min_value=1, max_value=BigIntegerField.MAX_BIGINT
        )
        self.fields |= {"first": _day("From"), "last": _day("To")}

    def entries(self) -> QuerySet[AuditEntry]:
        if not self.is_valid():
            return self._all.none()
        conditions: dict[str, Callable[[Any], Q]] = {
            "kind": lambda kind: Q(action__in=KINDS[kind]),
            "teacher": lambda pk: Q(by_id=pk) | Q(teacher_id=pk),
            "classroom": lambda pk: Q(classroom_id=pk),
            "student": lambda pk: Q(student_id=pk),
            "first": lambda day: Q(at__gte=make_aware(datetime.combine(day, time.min))),
            "last": lambda day: Q(at__lte=make_aware(datetime.combine(day, time.max))),
        }
        return self._all.filter(*(conditions[name](value) for name, value in self.cleaned_data.items() if value))
