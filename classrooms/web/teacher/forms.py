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


class StudentForm(forms.ModelForm[Student]):
    class Meta:
        model = Student
        fields = ["first_name", "last_name", "school_id", "pace", "cue", "level"]
        help_texts = {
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
