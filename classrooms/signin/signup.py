from django import forms
from django.http import HttpRequest

from classrooms.models import Teacher


class TeacherNameForm(forms.ModelForm[Teacher]):
    class Meta:
        model = Teacher
        fields = ["name"]
        widgets = {"name": forms.TextInput({"autocomplete": "name", "placeholder": "Ms. Alvarez"})}


class SignupForm(forms.Form):
    """What allauth's form asks besides an email address and a password."""

    name = TeacherNameForm.base_fields["name"]
    field_order = ["name"]

    def signup(self, request: HttpRequest, user: Teacher) -> None:
        user.name = self.cleaned_data["name"]
        user.save(update_fields=["name"])
