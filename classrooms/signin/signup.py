from typing import Any

from allauth.account.forms import SignupForm
from allauth.core import context
from django import forms
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest

from classrooms.models import Teacher
from classrooms.roster.school_emails import LONGEST_EMAIL
from classrooms.signin import invitations


class TeacherNameForm(forms.ModelForm[Teacher]):
    class Meta:
        model = Teacher
        fields = ["name"]
        widgets = {"name": forms.TextInput({"autocomplete": "name", "placeholder": "Ms. Alvarez"})}


class InvitedSignupForm(SignupForm):  # type: ignore[misc]
    """Also asks for a name. An invitation that names an address makes an account with that address."""

    name = TeacherNameForm.base_fields["name"]
    field_order = ["name"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].validators.append(MaxLengthValidator(LONGEST_EMAIL))  # allauth would take 320
        invitation = invitations.followed_in(context.request.session)
        if invitation and invitation.email:
            self.initial["email"] = invitation.email
            self.fields["email"].disabled = True
            self.fields["email"].help_text = "Your invitation is for this address only."

    def signup(self, request: HttpRequest, user: Teacher) -> None:
        user.name = self.cleaned_data["name"]
        user.save(update_fields=["name"])
