"""The forms that take a class list, and the choice of its sheet, section and columns."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django import forms
from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError

from classrooms.models import Classroom
from classrooms.roster.limits import FILE_TOO_LARGE, LARGEST_FILE, LONGEST_PASTE, MEGABYTE, MOST_STUDENTS
from classrooms.roster.reading.reader import read_file, read_paste
from classrooms.roster.reading.tables import Columns, Table
from classrooms.web.teacher.fields import PasteField, TimeZoneField

_SALT = "class list"


class ClassListForm(forms.Form):
    """Cleans to `tables`. Until the teacher confirms, they travel in the preview page, and the server keeps nothing."""

    needs_a_list = True

    names = PasteField(
        label="Students",
        required=False,
        max_length=LONGEST_PASTE,
        strip=False,  # a leading tab is an empty column
        help_text=f"One student a line, up to {MOST_STUDENTS}. Paste from a list or a spreadsheet. "
        "First names are enough.",
        widget=forms.Textarea({"rows": 4, "spellcheck": "false", "placeholder": "Maya Rivera\nOkafor, Sam\nZoë"}),
    )
    file = forms.FileField(
        label="Or upload a file",
        required=False,
        help_text=f"CSV or Excel, up to {LARGEST_FILE // MEGABYTE} MB, from Google Classroom, Clever, Canvas, "
        "PowerSchool and the like.",
        widget=forms.FileInput({"data-largest": LARGEST_FILE, "data-too-large": FILE_TOO_LARGE}),
    )
    carried = forms.CharField(required=False, widget=forms.HiddenInput)

    tables: list[Table]
    token: str

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.kept = "names, school IDs and school emails" if settings.GOOGLE_DOMAINS else "names and school IDs"
        self.fields["file"].help_text = f"{self.fields['file'].help_text} Only {self.kept} are kept."

    def clean(self) -> None:
        super().clean()
        names, file, self.token = (self.cleaned_data.get(field, "") for field in ("names", "file", "carried"))
        self.tables = []
        if self.has_error("names") or self.has_error("file"):
            return
        try:
            self._read(names, file)
        except ValidationError as fault:
            self.add_error("file" if file else "names", fault)

    def _read(self, names: str, file: Any) -> None:
        if self.token:
            self.tables = _unpacked(self.token)
        elif file and names.strip():
            raise ValidationError(
                "There is a pasted list too. Clear it and choose the file again, or send only the list."
            )
        elif file or names.strip():
            self.tables = read_file(file) if file else read_paste(names)
            self.token = signing.dumps(msgspec.to_builtins(self.tables), salt=_SALT, compress=True)
            if len(self.token) > LARGEST_FILE:
                raise ValidationError(FILE_TOO_LARGE)
        elif self.needs_a_list:
            raise ValidationError("Paste a list of names, or choose a file.")


def _unpacked(token: str) -> list[Table]:
    try:
        return msgspec.convert(signing.loads(token, salt=_SALT), list[Table], str_keys=True)
    except (signing.BadSignature, msgspec.ValidationError):
        raise ValidationError("That preview can no longer be read. Paste or upload the list again.") from None


class NewClassroomForm(ClassListForm, forms.ModelForm[Classroom]):
    needs_a_list = False

    time_zone = TimeZoneField(required=False)

    class Meta:
        model = Classroom
        fields = ["name", "time_zone"]
        labels = {"name": "Classroom name"}
        widgets = {"name": forms.TextInput({"placeholder": "Grade 4, Room 12"})}

    def clean_time_zone(self) -> str:
        return self.cleaned_data["time_zone"] or self.instance.time_zone


class ColumnsForm(forms.Form):
    """How to read the list. Another sheet starts again from its own guess."""

    COLUMNS = {
        "first": "First name",
        "last": "Last name",
        "whole": "Or full name",
        "preferred": "Goes by",
        "more_last": "Second last name or Jr.",
        "school_id": "School ID",
    }

    sheet_shown = forms.CharField(required=False, widget=forms.HiddenInput)
    reverse = forms.BooleanField(label="Full names are the other way around", required=False)

    def __init__(self, tables: list[Table], posted: Mapping[str, Any]) -> None:
        sheets = {str(place): table for place, table in enumerate(tables)}
        sheet = posted["sheet"] if posted.get("sheet") in sheets else "0"
        self.table = sheets[sheet]
        chosen = posted if posted.get("sheet_shown") == sheet else msgspec.structs.asdict(self.table.guess)
        data = {name: chosen.get(name) for name in (*self.COLUMNS, "section", "reverse")}
        super().__init__({**data, "sheet": sheet, "sheet_shown": sheet})
        self.has_sheets = len(tables) > 1
        self.fields["sheet"] = forms.ChoiceField(choices=[(place, table.sheet) for place, table in sheets.items()])
        sections = [("", "All"), *((section, section) for section in self.table.sections)]
        self.fields["section"] = forms.ChoiceField(choices=sections, required=False)
        columns = [("", "None"), *((str(column), self._described(column)) for column in self.table.labels)]
        for name, label in self.COLUMNS.items():
            self.fields[name] = forms.TypedChoiceField(
                label=label, choices=columns, coerce=int, empty_value=None, required=False
            )

    def column_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in (self.COLUMNS if len(self.table.labels) > 1 else ("first", "whole"))]

    def columns(self) -> Columns:
        if not self.is_valid():
            raise ValidationError("Choose the section and columns again.")
        return Columns(**{name: self.cleaned_data[name] for name in (*self.COLUMNS, "reverse")})

    def _described(self, column: int) -> str:
        label = self.table.labels[column]
        example = next((row.cells[column] for row in self.table.rows if column in row.cells), "")
        return label if self.table.has_headings else f"{label}: {example[:24]}"
