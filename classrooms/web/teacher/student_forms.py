"""The forms that merge students, and that send them to another classroom."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from classrooms.models import Classroom, Student, Teacher
from classrooms.roster.lifecycle import CHANGED_MEANWHILE
from classrooms.web.teacher.fields import StudentField

Data = Mapping[str, Any] | None


class StudentsField(forms.ModelMultipleChoiceField[Student]):
    def label_from_instance(self, obj: Student) -> str:
        return obj.full_name


class ClassroomField(forms.ModelChoiceField[Classroom]):
    def __init__(self, classrooms: QuerySet[Classroom], **options: Any) -> None:
        super().__init__(classrooms, **options)
        self.offered = list(classrooms)
        self.widget.choices = [("", "Choose a classroom"), *((each.pk, each.name) for each in self.offered)]


class MergeForm(forms.Form):
    def __init__(self, data: Data, student: Student) -> None:
        super().__init__(data)
        self.fields["other"] = StudentField(
            student.classroom.students.exclude(pk=student.pk),
            label="The other entry for this child",
            empty_label="Choose a student",
            error_messages={"invalid_choice": "That student is no longer in this classroom."},
        )


class MoveForm(forms.Form):
    def __init__(self, data: Data, destinations: QuerySet[Classroom]) -> None:
        super().__init__(data)
        self.fields["classroom"] = ClassroomField(destinations, label="To")


class DestinationForm(forms.Form):
    """A new or existing classroom of the teacher's own. Each choice of `to` needs the field of the same name."""

    MISSING = {"name": "Name the new classroom.", "classroom": "Choose a classroom."}

    to = forms.CharField(initial="name", error_messages={"required": "Choose where the students go."})
    name = forms.CharField(label="Its name", max_length=60, required=False)

    def __init__(self, data: Data, teacher: Teacher, source: Classroom) -> None:
        super().__init__(data)
        self.teacher, self.source = teacher, source
        own = teacher.classrooms.filter(archived_at=None, is_demo=False).exclude(pk=source.pk)
        self.fields["classroom"] = ClassroomField(own, label="Which one", required=False)

    def clean(self) -> None:
        to = self.cleaned_data.get("to")
        if to and to not in self.MISSING:
            self.add_error("to", "Choose where the students go.")
        elif to and to not in self.errors and not self.cleaned_data[to]:
            self.add_error(to, self.MISSING[to])

    @cached_property
    def destination(self) -> Classroom:
        if self.cleaned_data["to"] == "name":
            return Classroom(teacher=self.teacher, name=self.cleaned_data["name"], time_zone=self.source.time_zone)
        existing: Classroom = self.cleaned_data["classroom"]
        return existing


class PassOnForm(DestinationForm):
    MISSING = DestinationForm.MISSING | {"email": "Type your colleague’s email address."}

    email = forms.EmailField(
        label="The address that your colleague signs in with",
        max_length=254,
        required=False,
        help_text="No email is sent. The offer shows on your colleague’s list of classrooms, so tell them to look.",
    )

    def __init__(self, data: Data, teacher: Teacher, source: Classroom) -> None:
        super().__init__(data, teacher, source)
        self.fields["students"] = StudentsField(
            source.students.enrolled(),
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Choose at least one student.", "invalid_choice": CHANGED_MEANWHILE},
        )

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if self.cleaned_data.get("to") == "email" and email.lower() == self.teacher.email.lower():
            raise ValidationError("That is your own address. Choose one of your classrooms instead.")
        return email
