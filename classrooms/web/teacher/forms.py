from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms

from classrooms.models import Classroom, Student
from classrooms.roster.names import Name
from classrooms.roster.paste import LONGEST_PASTE, MOST_STUDENTS, read_names


@cache
def time_zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones() - {"localtime", "Factory"})]


class TimeZoneField(forms.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(choices=time_zones, help_text="Reports use it to tell which day a session was on.", **options)


class NamesField(forms.CharField):
    """Pasted text that cleans to a list of names."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            max_length=LONGEST_PASTE,
            strip=False,  # a leading tab is an empty column
            help_text=f"One student a line, up to {MOST_STUDENTS}. Paste from a list or a spreadsheet. "
            "First names are enough.",
            widget=forms.Textarea({"rows": 7, "spellcheck": "false", "placeholder": "Maya Rivera\nOkafor, Sam\nZoë"}),
            **options,
        )

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # with `maxlength`, a browser would cut a long paste short without a word

    def clean(self, value: Any) -> list[Name]:
        return read_names(super().clean(value))


class NewClassroomForm(forms.ModelForm[Classroom]):
    names = NamesField(label="Students", required=False)
    time_zone = TimeZoneField(required=False)

    class Meta:
        model = Classroom
        fields = ["name", "time_zone"]
        labels = {"name": "Classroom name"}
        widgets = {"name": forms.TextInput({"placeholder": "Grade 4, Room 12"})}

    def clean_time_zone(self) -> str:
        return self.cleaned_data["time_zone"] or self.instance.time_zone


class MoreStudentsForm(forms.Form):
    names = NamesField(label="Names")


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
