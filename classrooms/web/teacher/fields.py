"""Fields that several of the teacher's forms use."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms

from classrooms.models import Student


@cache
def time_zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones() - {"localtime", "Factory"})]


class TimeZoneField(forms.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(choices=time_zones, help_text="Reports use it to tell which day a session was on.", **options)


class StudentField(forms.ModelChoiceField[Student]):
    def label_from_instance(self, obj: Student) -> str:
        return f"{obj.full_name} (archived)" if obj.archived_at else obj.full_name


class PasteField(forms.CharField):
    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # with `maxlength`, a browser would cut a long paste short without a word
